#pragma once

#include <optional>
#include <utility>

#include "solver/puzzle/board.h"

namespace tilewise {

/// A solution that stays one, whatever the player does: it shrinks as they follow it, and leads them back
/// when they stray.
class Plan {
public:
    Plan(Board start, Moves solution, int lower_bound);

    /// Notes any legal move.
    void follow(Move move);

    int length() const { return static_cast<int>(detour_.size() + path_.size()) - joined_at_; }
    std::optional<Move> next() const;
    Moves moves() const;

    int lower_bound() const;
    bool is_shortest() const { return length() == lower_bound(); }

    /// Whether the board is off the solution as it was found, so that the plan begins with a way back.
    bool is_repaired() const { return !detour_.empty(); }

    /// Whether this is the very board that the solution was found for.
    bool is_at_start() const { return detour_.empty() && joined_at_ == 0; }

private:
    Board board_;
    Moves path_;
    int start_lower_bound_;
    std::vector<std::pair<std::uint64_t, int>> places_;  ///< each board's hash and place on the path, sorted
    int joined_at_ = 0;
    Moves detour_;  ///< the player's moves since they left the path
};

}  // namespace tilewise
