#pragma once

#include "solver/search/search.h"

namespace tilewise {

/// A stretch of a game, and a shorter way between the same two boards.
struct Saving {
    int from = 0;  ///< the moves made before it
    int to = 0;    ///< the moves made by its end
    Moves shortcut;

    int moves_saved() const { return to - from - static_cast<int>(shortcut.size()); }
};

/// Savings that do not overlap, in order: every loop, and what small searches find by the deadline. They need
/// no goal, so they hold where no distance can be proven.
std::vector<Saving> find_savings(const Board& start, std::span<const Move> moves, const Deadline& deadline,
                                 const std::function<void(double done)>& on_progress);

}  // namespace tilewise
