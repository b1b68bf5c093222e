#pragma once

#include "game/model/play/play.h"
#include "game/model/records/records.h"

namespace tilewise {

/// Notices what has changed in the player's data and hands it to the store, and records each finish.
class Autosave {
public:
    /// The game's clock is saved this often, so that a crash loses less than a second.
    static constexpr double clock_interval = 0.5;

    Autosave(std::shared_ptr<Store> store, Play& play, Course& course, Records& records)
        : store_(std::move(store)), play_(play), course_(course), records_(records) {}

    /// Takes up what the store found. If the launch has asked for a new game, the saved one is only kept.
    void restore(bool resume);
    void update(WallTime now);
    /// Saves the clock however little it has moved.
    void save_now();
    /// How long update() can wait, if nothing else happens.
    std::optional<double> seconds_to_next_save() const;

    /// Of the game on the board; null unless that is finished.
    const Record* record() const {
        return finished_ && play_.game().is_finished() ? &finished_->record : nullptr;
    }

private:
    void note_first_move(Saved& changes);
    void note_finish(WallTime now, Saved& changes);
    void save(Saved changes, double clock_slack);

    std::shared_ptr<Store> store_;
    Play& play_;
    Course& course_;
    Records& records_;
    Saved sent_;
    std::vector<std::uint64_t> seen_;
    int puzzle_number_ = 0;
    bool is_puzzle_noted_ = false;
    std::optional<FinishedGame> finished_;
};

}  // namespace tilewise
