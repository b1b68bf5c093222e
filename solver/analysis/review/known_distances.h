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
    Bounds of(const Board& board) const {
        Bounds bounds = of_hash(board.hash());
        for (const Move move : board.legal_moves())
            bounds = bounds.narrowed(of_hash(board.after(move).hash()).beside());
        return bounds;
    }

    Bounds of_hash(std::uint64_t hash) const {
        const auto entry = known_.find(hash);
        return entry == known_.end() ? Bounds{} : entry->second;
    }

    void note(const Board& board, Bounds bounds) {
        Bounds& entry = known_[board.hash()];
        entry = entry.narrowed(bounds);
    }

    void note_solution(Board board, const Moves& moves, int lower_bound) {
        constexpr int most_worth_keeping = 500;
        const int length = static_cast<int>(moves.size());
        for (int made = 0; made < std::min(length, most_worth_keeping); ++made) {
            note(board, {lower_bound - made, length - made});
            board.slide(moves[made]);
        }
    }

private:
    std::unordered_map<std::uint64_t, Bounds> known_;
};

}  // namespace tilewise
