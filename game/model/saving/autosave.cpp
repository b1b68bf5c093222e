#include "game/model/saving/autosave.h"

#include <algorithm>
#include <cmath>

namespace tilewise {

void Autosave::restore(bool resume) {
    Saved found = store_->take_found();
    if (found.preferences) {
        play_.apply(command::SetSettings{found.preferences->settings});
        play_.apply(command::SetHelp{found.preferences->help});
    }
    if (found.lessons) course_.restore(*found.lessons);
    seen_ = std::move(found.seen);
    std::vector<SavedGame> left = found.left_games.value_or(std::vector<SavedGame>());
    if (found.game && resume && !found.game->history.has_finished) {
        play_.resume(*found.game);
        if (found.preferences) play_.set_deal(found.preferences->deal);
    } else if (found.game) {
        left.insert(left.begin(), *found.game);
        // After a finish the player wants the next puzzle, not the solved board.
        if (resume && found.preferences) play_.apply(command::NewGame{found.preferences->deal});
    }
    play_.set_left_games(std::move(left));
    if (found.preferences) play_.apply(command::SetMethod{found.preferences->method});
}

void Autosave::note_first_move(Saved& changes) {
    if (is_puzzle_noted_ || play_.game().history().moves_made == 0) return;
    is_puzzle_noted_ = true;
    const std::uint64_t fingerprint = fingerprint_of(play_.game().puzzle());
    if (std::ranges::find(seen_, fingerprint) == seen_.end()) {
        changes.seen.push_back(seen_.emplace_back(fingerprint));
    } else if (!play_.is_resumed()) {
        play_.mark_as_seen();
    }
}

void Autosave::note_finish(WallTime now, Saved& changes) {
    const Bounds shortest = play_.analysis().start_distance();
    if (play_.take_finish()) {
        const Game& game = play_.game();
        Record record = play_.record();
        record.id = static_cast<std::int64_t>(fresh_seed());
        record.finished = now;
        finished_ = {record, game.puzzle(), {game.played().begin(), game.played().end()}};
    } else if (finished_ && finished_->record.shortest.narrowed(shortest) != finished_->record.shortest) {
        finished_->record.shortest = finished_->record.shortest.narrowed(shortest);
    } else {
        return;
    }
    records_.put(finished_->record);
    changes.finished.emplace(finished_->record.id, *finished_);
}

void Autosave::update(WallTime now) {
    if (std::exchange(puzzle_number_, play_.puzzle_number()) != play_.puzzle_number()) {
        finished_.reset();
        is_puzzle_noted_ = false;
    }
    Saved changes;
    note_first_move(changes);
    note_finish(now, changes);
    save(std::move(changes), play_.is_clock_running() ? clock_interval : 0);
}

void Autosave::save_now() {
    save({}, 0);
}

void Autosave::save(Saved changes, double clock_slack) {
    const auto note = [&](auto part, const auto& value) {
        if (sent_.*part != value) changes.*part = sent_.*part = value;
    };
    SavedGame game = play_.saved_game();
    if (sent_.game) {
        const double seconds = std::exchange(game.history.seconds, sent_.game->history.seconds);
        if (game != sent_.game || std::abs(seconds - game.history.seconds) >= clock_slack)
            game.history.seconds = seconds;
    }
    note(&Saved::game, game);
    note(&Saved::left_games, play_.left_games());
    note(&Saved::preferences,
         Preferences{play_.settings(), play_.help(), play_.advisor().method(), play_.deal()});
    note(&Saved::lessons, course_.progress());
    if (!changes.is_empty()) store_->save(changes);
}

std::optional<double> Autosave::seconds_to_next_save() const {
    if (!play_.is_clock_running() || !sent_.game) return std::nullopt;
    return std::max(0.0, sent_.game->history.seconds + clock_interval - play_.game().seconds());
}

}  // namespace tilewise
