#pragma once

#include <algorithm>
#include <limits>
#include <unordered_map>

#include "solver/puzzle/board.h"

namespace tilewise {

/// What is proven about a board's distance from the goal.
struct Bounds {
    static constexpr int unbounded = std::numeric_limits<int>::max() / 2;

    int least = 0;
    int most = unbounded;

    bool is_exact() const { return least == most; }
    Bounds narrowed(Bounds other) const { return {std::max(least, other.least), std::min(most, other.most)}; }
    /// What follows for a board one move away.
    Bounds beside() const { return {least - 1, most + 1}; }

    bool operator==(const Bounds&) const = default;
};

/// A move changes the distance by exactly 1, so one that cannot have lowered it raised it.
inline bool is_proven_mistake(Bounds before, Bounds after) {
    return after.least >= before.most;
}

/// Gathers the bounds that searches have proven, for solvable boards of one goal.
class KnownDistances {
public:
    explicit KnownDistances(const Board& goal) { note(goal, {0, 0}); }

    /// From the board's own searches and its neighbours'.
    Bounds of(const Board& board) const;
    Bounds of_hash(std::uint64_t hash) const;

    void note(const Board& board, Bounds bounds);
    void note_solution(Board board, const Moves& moves, int lower_bound);

private:
    std::unordered_map<std::uint64_t, Bounds> known_;
};

}  // namespace tilewise
