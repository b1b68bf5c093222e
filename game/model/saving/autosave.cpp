#include "game/model/saving/autosave.h"

#include <algorithm>
#include <cmath>
#include <iterator>

namespace tilewise {
namespace {

template <typename Value>
bool is_among(const std::vector<Value>& values, Value value) {
    return std::ranges::find(values, value) != values.end();
}

template <typename Map>
Map entries_changed(const Map& before, const Map& after) {
    Map changed;
    for (const auto& entry : after) {
        const auto old = before.find(entry.first);
        if (old == before.end() || old->second != entry.second) changed.insert(entry);
    }
    return changed;
}

}  // namespace

Preferences Autosave::preferences() const {
    return {play_.settings(), play_.help(), play_.advisor().method(), play_.deal()};
}

void Autosave::restore(bool resume) {
    resumes_ = resume;
    first_puzzle_number_ = play_.puzzle_number();
    sent_preferences_ = preferences();
    if (!resume) {
        const PreferenceTexts texts = to_texts(sent_preferences_);
        for (const char* const name : {"size", "goal", "shuffle"}) chosen_[name] = texts.at(name);
        changes_.preferences = chosen_;
    }
    take_in_found();
}

void Autosave::choose_method(const StrategyInfo* strategy, const HeuristicChoice& heuristic) {
    Method method = play_.advisor().method();
    if (strategy != nullptr) {
        method.strategy = strategy;
        chosen_["strategy"] = changes_.preferences["strategy"] = strategy->id;
    }
    if (heuristic) {
        method.heuristic = heuristic;
        chosen_["heuristic"] = changes_.preferences["heuristic"] = heuristic->id;
    }
    play_.apply(command::SetMethod{method});
}

void Autosave::remember(const std::string& name, const std::string& text) {
    if (recall(name) != text) chosen_[name] = changes_.preferences[name] = text;
}

std::string Autosave::recall(const std::string& name) const {
    const auto found = chosen_.find(name);
    return found != chosen_.end() ? found->second : "";
}

void Autosave::follow(SystemLook look) {
    note_preferences();
    system_look_ = look;
    Settings settings = play_.settings();
    if (!chosen_.contains("theme")) settings.theme = look.theme;
    if (!chosen_.contains("reduced-motion")) settings.reduced_motion = look.reduced_motion;
    play_.apply(command::SetSettings{settings});
    sent_preferences_ = preferences();
}

/// The board only stands in for the saved game, until the player touches it.
bool Autosave::awaits_saved_game() const {
    return !has_found_ && resumes_ && play_.puzzle_number() == first_puzzle_number_ && !play_.is_dealing() &&
           play_.game().history().moves_made == 0;
}

/// A new player starts more gently than the defaults, which those of earlier releases keep.
void Autosave::welcome() {
    for (const auto& [name, text] :
         PreferenceTexts{{"welcome", "on"}, {"few-estimates", "on"}, {"shuffle", "easy"}}) {
        if (!chosen_.contains(name)) remember(name, text);
    }
}

void Autosave::take_in_found() {
    std::optional<Found> found = store_->take_found();
    if (!found) return;
    note_preferences();
    if (resumes_ && found->preferences.empty() && found->games.empty() && found->seen.empty()) welcome();
    chosen_.merge(found->preferences);
    const Preferences merged = preferences_from(
        chosen_, {.settings = {.reduced_motion = system_look_.reduced_motion, .theme = system_look_.theme}});
    play_.apply(command::SetSettings{merged.settings});
    play_.apply(command::SetHelp{merged.help});
    merge_seen(found->seen);
    merge_games(std::move(found->games), merged.deal);
    play_.set_deal(merged.deal);
    play_.apply(command::SetMethod{merged.method});
    sent_preferences_ = preferences();
    merge_lessons(std::move(found->lessons));
    has_found_ = true;
}

void Autosave::merge_lessons(CourseProgress lessons) {
    note_lessons();
    for (const auto& [id, progress] : course_.progress())
        lessons[id] = {progress.next_step, progress.is_finished || lessons[id].is_finished};
    sent_lessons_ = lessons;
    course_.restore(std::move(lessons));
}

void Autosave::merge_seen(const std::vector<std::uint64_t>& seen) {
    if (is_puzzle_noted_ && is_among(seen, fingerprint_of(play_.game().puzzle()))) play_.mark_as_seen();
    seen_.insert(seen_.end(), seen.begin(), seen.end());
}

void Autosave::merge_games(std::vector<SavedGame> games, const Deal& deal) {
    for (const SavedGame& game : games) sent_order_.push_back(game.id);
    if (awaits_saved_game()) {
        if (!games.empty() && !games.front().history.has_finished) {
            play_.resume(games.front());
            games.erase(games.begin());
        } else if (!games.empty()) {
            // After a finish the player wants the next puzzle, not the solved board.
            play_.apply(command::NewGame{deal});
        }
    }
    std::vector<SavedGame> left = play_.left_games();
    std::ranges::move(games, std::back_inserter(left));
    play_.set_left_games(std::move(left));
}

/// The game's clock stops while the computer sleeps, and the wall clock does not.
void Autosave::note_sleep(WallTime now) {
    constexpr double slack = 5;
    const double zero = static_cast<double>(now.seconds) - play_.game().seconds();
    if (clock_zero_ && zero > *clock_zero_ + slack) play_.note_pause();
    clock_zero_ = play_.is_clock_running() ? std::optional(zero) : std::nullopt;
}

void Autosave::note_first_move() {
    if (is_puzzle_noted_ || play_.game().history().moves_made == 0) return;
    is_puzzle_noted_ = true;
    if (is_series(play_.game().puzzle().mode)) return;  // its smallest boards are bound to come again
    const std::uint64_t fingerprint = fingerprint_of(play_.game().puzzle());
    if (!is_among(seen_, fingerprint)) {
        seen_.push_back(fingerprint);
        changes_.seen.push_back(fingerprint);
    } else if (!play_.is_resumed()) {
        play_.mark_as_seen();
    }
}

void Autosave::note_finish(WallTime now) {
    const Bounds shortest = play_.known_shortest();
    if (play_.take_finish()) {
        const Game& game = play_.game();
        Record record = play_.record();
        record.id = static_cast<std::int64_t>(fresh_seed());
        record.finished = now.within_calendar();
        finished_ = {record, game.puzzle(), {game.played().begin(), game.played().end()}, game.pauses()};
    } else if (finished_ && finished_->record.shortest.narrowed(shortest) != finished_->record.shortest) {
        finished_->record.shortest = finished_->record.shortest.narrowed(shortest);
    } else {
        return;
    }
    records_.put(finished_->record);
    changes_.finished.push_back(*finished_);
}

void Autosave::note_abandoned(WallTime now) {
    std::optional<Record> record = play_.take_abandoned();
    if (!record) return;
    record->id = static_cast<std::int64_t>(fresh_seed());
    record->finished = now.within_calendar();
    records_.put(*record);
    changes_.finished.push_back({*record});
}

void Autosave::note_preferences() {
    Preferences now = preferences();
    if (now == sent_preferences_) return;
    const PreferenceTexts before = to_texts(sent_preferences_);
    PreferenceTexts after = to_texts(now);
    for (const auto& [name, value] : before) after.try_emplace(name, "");
    for (const auto& [name, value] : entries_changed(before, after))
        chosen_[name] = changes_.preferences[name] = value;
    sent_preferences_ = std::move(now);
}

void Autosave::note_lessons() {
    if (course_.progress() == sent_lessons_) return;
    for (const auto& [id, progress] : entries_changed(sent_lessons_, course_.progress()))
        changes_.lessons[id] = progress;
    sent_lessons_ = course_.progress();
}

void Autosave::note_open_games() {
    std::vector<std::int64_t> order{play_.game_id()};
    for (const SavedGame& game : play_.left_games()) {
        order.push_back(game.id);
        // A game changes only while it is on the board.
        const bool was_on_board = sent_game_ && sent_game_->id == game.id;
        if (was_on_board || !is_among(sent_order_, game.id)) changes_.games.push_back(game);
    }
    if (sent_game_ && order == sent_order_) return;
    for (const std::int64_t id : sent_order_) {
        if (!is_among(order, id)) changes_.dropped.push_back(id);
    }
    changes_.order = sent_order_ = order;
}

void Autosave::note_game_on_board(double clock_slack) {
    const Game& game = play_.game();
    const SentGame now{play_.puzzle_number(), play_.game_id(), game.edition(), game.history().state(),
                       play_.help_used()};
    if (sent_game_ && sent_game_->puzzle_number == now.puzzle_number) {
        GameState state = now.state;
        if (std::abs(state.seconds - sent_game_->state.seconds) < clock_slack)
            state.seconds = sent_game_->state.seconds;
        if (state == sent_game_->state && now.edition == sent_game_->edition && now.help == sent_game_->help)
            return;
        changes_.in_game = {now.id, now.state, now.help,
                            game.history().tail_after(game.ends_kept_since(sent_game_->edition))};
    } else {
        changes_.games.push_back(play_.saved_game());
    }
    sent_game_ = now;
}

void Autosave::save(double clock_slack) {
    note_preferences();
    note_lessons();
    if (!awaits_saved_game()) {
        note_open_games();
        note_game_on_board(clock_slack);
    }
    if (!changes_.is_empty()) store_->save(std::exchange(changes_, {}));
}

void Autosave::update(WallTime now) {
    if (!has_found_) take_in_found();
    if (std::exchange(puzzle_number_, play_.puzzle_number()) != play_.puzzle_number()) {
        finished_.reset();
        clock_zero_.reset();
        is_puzzle_noted_ = false;
    }
    note_sleep(now);
    note_first_move();
    note_abandoned(now);
    note_finish(now);
    save(play_.is_clock_running() ? clock_interval : 0);
}

void Autosave::save_now() {
    save(0);
}

std::optional<double> Autosave::seconds_to_next_save(bool is_game_on_show) const {
    const std::optional<double> for_store = store_->seconds_to_next_update();
    if (!is_game_on_show || !play_.is_clock_running() || !sent_game_) return for_store;
    const double for_clock =
        std::max(0.0, sent_game_->state.seconds + clock_interval - play_.game().seconds());
    return std::min(for_clock, for_store.value_or(for_clock));
}

}  // namespace tilewise
