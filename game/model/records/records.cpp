#include "game/model/records/records.h"

#include <algorithm>
#include <climits>
#include <set>
#include <stdexcept>

#include "game/model/links/game_places.h"
#include "solver/support/sheet.h"

namespace tilewise {

Records::Records(World& world)
    : store_(world.profile.store()), clock_(world.clock), fetching_(world.solvers.executor) {
    Expected<Ladder> ladder = load_ladder(*world.files, world.folders.assets / "ladder.txt");
    if (!ladder) tell(ladder.error());
    if (ladder) ladder_ = std::move(*ladder);
}

void Records::take_in(std::vector<Record> saved) {
    std::set<std::int64_t> own;
    for (const Record& record : of_this_launch_) own.insert(record.id);
    for (const Record& record : restored_) own.insert(record.id);
    std::erase_if(saved, [&](const Record& record) { return own.contains(record.id); });
    saved.insert(saved.end(), restored_.begin(), restored_.end());
    const auto date_of = [](const Record& record) { return record.finished.seconds; };
    if (!std::ranges::is_sorted(saved, {}, date_of)) std::ranges::stable_sort(saved, {}, date_of);
    records_ = std::move(saved);
    records_.insert(records_.end(), of_this_launch_.begin(), of_this_launch_.end());
    abandoned_.clear();
    std::ranges::copy_if(records_, std::back_inserter(abandoned_), &Record::was_abandoned);
    std::erase_if(records_, [](const Record& record) { return record.was_abandoned; });
    is_read_ = true;
    fault_.clear();
    recount();
}

void Records::restore(const Found& found, bool /*is_from_backup*/) {
    for (const FinishedGame& game : found.finished) restored_.push_back(game.record);
    if (found.finished.empty() || !is_read_) return;
    std::vector<Record> known = records_;
    known.insert(known.end(), abandoned_.begin(), abandoned_.end());
    take_in(std::move(known));
}

void Records::update(double seconds) {
    update_unseen(seconds);
    const std::optional<Expected<Command>> fetched = fetching_.take();
    if (fetched && *fetched) request(**fetched);
    if (fetched && !*fetched)
        tell(tr("That game could not be read: {cause}.", {{"cause", fetched->error()}}));
}

void Records::update_unseen(double /*seconds*/) {
    const int today = clock_().day();
    if (auto saved = store_->take_records(); saved && *saved) {
        take_in(std::move(**saved));
    } else if (saved && !is_read_) {
        fault_ = tr("Your earlier games could not be read: {cause}.", {{"cause", saved->error()}});
    }
    if (std::exchange(today_, today) != today) streak_ = Streak(records_, today_);
}

void Records::recount() {
    totals_ = totals_by_category(records_);
    recent_form_ = RecentForm::of(records_);
    stars_ = 0;
    for (const Record& record : records_) stars_ += record.stars();
    streak_ = Streak(records_, today_);
    daily_stars_ = best_daily_stars(records_);
    rung_stars_ = best_rung_stars(records_);
    if (followed_) on(command::records::Follow{*followed_});
    choose(records_.empty() ? standings_.category : Category::of(records_.back()));
}

void Records::choose(Category category) {
    standings_ = Standings(records_, category, abandoned_);
    trend_ = Trend::of(records_, standings_.games, trend_.measure);
    picked_.reset();
    if (!standings_.games.empty()) picked_ = records_[standings_.games.back()].id;
    ++edition_;
}

void Records::on(const command::records::Follow& wanted) {
    followed_ = wanted.category;
    in_play_ = Standings(records_, wanted.category, abandoned_);
}

void Records::on(const command::records::PlayRung& wanted) {
    const bool exists = wanted.rung >= 0 && wanted.rung < ladder_.size();
    if (exists && (!wanted.otherwise || Ladder::is_open(wanted.rung, rung_stars_))) {
        request(command::GoTo{{.puzzle = ladder_.rungs[wanted.rung]}});
    } else if (wanted.otherwise) {
        request(command::PlayDeal{*wanted.otherwise});
    }
}

void Records::on(const command::records::Keep& kept) {
    const Record& record = kept.record;
    if (record.was_abandoned) {
        of_this_launch_.push_back(record);
        abandoned_.push_back(record);
        return recount();
    }
    if (!records_.empty() && records_.back().id == record.id) records_.pop_back();
    if (!of_this_launch_.empty() && of_this_launch_.back().id == record.id) of_this_launch_.pop_back();
    of_this_launch_.push_back(record);
    const Standings before(records_, Category::of(record));
    const bool counts = is_read_ && !record.help.any() && record.level != Level::other;
    const bool is_fastest = record.has_fair_time() && record.seconds < before.best_seconds.value_or(0);
    const bool is_fewest = record.count() < before.fewest_moves.value_or(0);
    feat_ = {};
    if (counts && is_fastest) {
        feat_ = phrase("Best time yet!");
    } else if (counts && is_fewest) {
        feat_ = record.metric == Metric::slides ? phrase("Fewest slides yet!") : phrase("Fewest moves yet!");
    }
    records_.push_back(record);
    recount();
}

bool Records::offers_today() const {
    return !records_.empty() && records_.front().finished.day() < today_ && !streak_.has_today;
}

Tier Records::usual_tier() const {
    Tier suited = Tier::gentle;
    int latest = INT_MIN;
    for (const TierInfo& each : tiers) {
        const BestStars& solved = daily_stars(each.tier);
        if (solved.empty() || solved.rbegin()->first <= latest) continue;
        latest = solved.rbegin()->first;
        suited = each.tier;
    }
    return suited;
}

bool Records::is_first_game_today() const {
    const auto is_today = [&](std::size_t back) {
        return records_.size() > back && records_[records_.size() - 1 - back].finished.day() == today_;
    };
    return is_today(0) && !is_today(1);
}

void Records::on(const command::records::Fetch& wanted) {
    fetching_.start([store = store_, id = wanted.id, purpose = wanted.purpose](auto&) -> Expected<Command> {
        const Expected<std::vector<FinishedGame>> games = store->read_games(id);
        if (!games) return tl::unexpected(games.error());
        // Translators: follows "That game could not be read:".
        if (games->empty()) return failure("it is no longer among your saved games");
        const FinishedGame& game = games->front();
        if (!game.puzzle) return failure("its board was lost to damage");
        if (purpose == Purpose::try_again) return command::UsePuzzle{*game.puzzle};
        if (game.moves.empty()) return failure("its moves were lost to damage");
        if (purpose == Purpose::share)
            return command::OpenDialog{dialog::Share{std::make_shared<const FinishedGame>(game)}};
        Destination review = replay_of(game);
        if (purpose == Purpose::review) review.step = 0;
        return command::GoTo{std::move(review)};
    });
}

Export Records::csv_export() const {
    const auto content = [store = store_] {
        const Expected<std::vector<FinishedGame>> games = store->read_games(std::nullopt);
        if (!games)
            throw std::runtime_error(
                tr("your games could not be read, as {cause}", {{"cause", games.error()}}));
        return as_csv_file(to_csv(*games));
    };
    return {"records.csv", content};
}

bool Records::apply(const Command& command) {
    return command.visit<RecordsCommand>([this](const auto& each) { on(each); });
}

void Records::on(const command::records::Choose& request) {
    if (request.category != standings_.category) choose(request.category);
}

void Records::on(const command::records::Pick& request) {
    const auto is_it = [&](int place) { return records_[place].id == request.id; };
    if (std::ranges::any_of(standings_.games, is_it)) picked_ = request.id;
}

void Records::on(const command::records::Chart& request) {
    trend_ = Trend::of(records_, standings_.games, request.measure);
}

}  // namespace tilewise
