#pragma once

#include <unordered_set>

#include "game/model/play/play.h"
#include "game/model/saving/store.h"

namespace tilewise {

/// Gives the store each game as it is played and left, and makes the record of each finish.
class GameKeeper {
public:
    /// The game's clock is saved this often, so that a crash loses less than a second.
    static constexpr double clock_interval = 0.5;

    explicit GameKeeper(Play& play) : play_(play) {}

    void add_seen(const std::vector<std::uint64_t>& seen);
    bool has_seen(const Puzzle& puzzle) const { return seen_.contains(fingerprint_of(puzzle)); }
    /// Adds the boards that are new, and the games that have ended or whose records are now better known.
    void note_play(WallTime now, Changes& changes);
    void note_open_games(Changes& changes);
    /// Has the whole game written again, for a change that is not in its moves.
    void resend() { is_to_be_resent_ = true; }
    std::optional<double> seconds_to_next_save() const;

    /// The game on the board as it was kept, which undoing and playing on do not change. Null unless it is
    /// at its finish.
    const FinishedGame* finished_game() const {
        return finished_ && play_.game().is_finished() ? &*finished_ : nullptr;
    }
    Record record() const { return finished_game() != nullptr ? finished_->record : play_.record(); }

private:
    /// What the store has of the game on the board.
    struct SentGame {
        int puzzle_number = 0;
        std::int64_t id = 0;
        int edition = 0;
        GameState state;
        HelpUsed help;
        Metric metric = Metric::moves;
    };

    void note_sleep(WallTime now);
    void note_first_move(Changes& changes);
    void note_finish(WallTime now, Changes& changes);

    Play& play_;
    std::optional<SentGame> sent_;
    bool is_to_be_resent_ = false;
    std::unordered_set<std::uint64_t> seen_;
    int puzzle_number_ = 0;
    bool is_puzzle_noted_ = false;
    std::optional<double> clock_zero_;  ///< when the game's clock read 0, by the wall clock, while it runs
    std::optional<FinishedGame> finished_;
};

}  // namespace tilewise
