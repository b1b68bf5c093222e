#include "game/model/records/records.h"

#include <algorithm>
#include <set>
#include <stdexcept>

#include "solver/support/sheet.h"

namespace tilewise {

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

void Records::add_restored(std::span<const Record> restored) {
    restored_.insert(restored_.end(), restored.begin(), restored.end());
    std::vector<Record> known = records_;
    known.insert(known.end(), abandoned_.begin(), abandoned_.end());
    take_in(std::move(known));
}

void Records::update(int today) {
    if (auto saved = archive_->take_records(); saved && *saved) {
        take_in(std::move(**saved));
    } else if (saved && !is_read_) {
        fault_ = fmt::format("Your earlier games could not be read: {}.", saved->error());
    }
    if (std::exchange(today_, today) != today) streak_ = Streak(records_, today_);
}

void Records::recount() {
    sizes_.clear();
    for (const Record& record : records_) {
        if (std::ranges::find(sizes_, record.size) == sizes_.end()) sizes_.push_back(record.size);
    }
    streak_ = Streak(records_, today_);
    daily_stars_ = best_stars(records_, &Record::daily);
    rung_stars_ = best_stars(records_, &Record::rung);
    has_other_modes_ =
        std::ranges::any_of(records_, [](const Record& record) { return record.mode != Mode::usual; });
    followed_.reset();
    choose(records_.empty() ? standings_.category : Category::of(records_.back()));
}

void Records::choose(Category category) {
    standings_ = Standings(records_, category, abandoned_);
    trend_ = Trend::of(records_, standings_.games, trend_.measure);
    picked_.reset();
    if (!standings_.games.empty()) picked_ = records_[standings_.games.back()].id;
    ++edition_;
}

void Records::follow(Category in_play) {
    if (std::exchange(followed_, in_play) != in_play) in_play_ = Standings(records_, in_play, abandoned_);
}

void Records::put(const Record& record) {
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
    const bool is_fewest = record.moves_made < before.fewest_moves.value_or(0);
    feat_.clear();
    if (counts && is_fastest) {
        feat_ = "Best time yet";
    } else if (counts && is_fewest) {
        feat_ = "Fewest moves yet";
    }
    records_.push_back(record);
    recount();
}

std::vector<Size> Records::sizes() const {
    std::vector<Size> sizes = sizes_;
    if (std::ranges::find(sizes, standings_.category.size) == sizes.end())
        sizes.push_back(standings_.category.size);
    std::ranges::sort(sizes, {}, [](Size size) { return std::pair(size.cells(), size.width); });
    return sizes;
}

void Records::fetch(std::int64_t id, Purpose purpose) {
    fetching_.start([archive = archive_, id, purpose](auto&) -> Expected<Fetched> {
        const Expected<std::vector<FinishedGame>> games = archive->read_games(id);
        if (!games) return tl::unexpected(games.error());
        if (games->empty()) return failure("it is no longer among your saved games");
        const FinishedGame& game = games->front();
        if (!game.puzzle) return failure("its board was lost to damage");
        if (game.moves.empty() && purpose != Purpose::try_again)
            return failure("its moves were lost to damage");
        return Fetched{*game.puzzle, game.moves, game.pauses, purpose};
    });
}

Export Records::csv_export() const {
    const auto content = [archive = archive_] {
        const Expected<std::vector<FinishedGame>> games = archive->read_games(std::nullopt);
        if (!games) throw std::runtime_error("your games could not be read, as " + games.error());
        return as_csv_file(to_csv(*games));
    };
    return {"records.csv", content};
}

void Records::apply(const RecordsCommand& command) {
    std::visit([this](const auto& each) { on(each); }, command);
}

void Records::on(const command::records::Fetch& request) {
    fetch(request.id, request.purpose);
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
