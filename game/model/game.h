#pragma once

#include <optional>
#include <span>

#include "game/model/puzzle.h"

namespace tilewise {

/// One game: the board, the moves that led to it, those that can be redone, and the clock.
class Game {
public:
    explicit Game(Puzzle puzzle);

    const Puzzle& puzzle() const { return puzzle_; }
    const Board& board() const { return board_; }
    const Board& goal() const { return puzzle_.goal; }
    /// The puzzle of getting from the board on show to the goal.
    Puzzle from_here() const { return {board_, goal(), "From Play"}; }

    bool is_solvable() const { return solvable_; }
    bool is_at_goal() const { return board_ == goal(); }

    /// At the goal by playing, so the game is over.
    bool is_finished() const { return move_count() > 0 && is_at_goal(); }

    /// The moves that led to the board on show.
    std::span<const Move> played() const { return std::span(line_).first(move_count()); }
    int move_count() const { return step_ends_[step_]; }

    bool can_undo() const { return step_ > 0; }
    bool can_redo() const { return step_ + 1 < step_ends_.size(); }

    /// Each of these four returns the moves that it made on the board.
    /// A run of legal moves is one step to undo. It stops early on reaching the goal.
    Moves play(std::span<const Move> run);
    Moves undo();
    Moves redo();
    Moves restart();

    double seconds() const { return seconds_; }
    bool is_clock_running() const { return clock_started_ && !is_at_goal(); }
    void pass_time(double seconds);

private:
    struct BeforeRestart {
        std::size_t step;
        double seconds;
    };

    Moves go_to_step(std::size_t step);

    Puzzle puzzle_;
    bool solvable_;
    Board board_;
    Moves line_;
    std::vector<int> step_ends_{0};
    std::size_t step_ = 0;
    std::optional<BeforeRestart> before_restart_;
    double seconds_ = 0;
    bool clock_started_ = false;
};

}  // namespace tilewise
