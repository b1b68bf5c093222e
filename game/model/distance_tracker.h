#pragma once

#include <algorithm>
#include <limits>
#include <optional>
#include <unordered_map>
#include <unordered_set>

#include "game/model/job.h"
#include "solver/solve.h"
#include "solver/tables/distance_table.h"

namespace tilewise {

/// What is proven about a board's distance from the goal.
struct Bounds {
    static constexpr int unbounded = std::numeric_limits<int>::max() / 2;

    int least = 0;
    int most = unbounded;

    bool is_exact() const { return least == most; }
    Bounds narrowed(Bounds other) const { return {std::max(least, other.least), std::min(most, other.most)}; }
    bool operator==(const Bounds&) const = default;
};

/// Gathers what is known of true distances from one goal, and searches in the background for more.
class DistanceTracker {
public:
    DistanceTracker(Executor& executor, Board goal);

    /// What is known of a solvable board, from its own searches and its neighbours'.
    Bounds of(const Board& board) const;
    Bounds of_hash(std::uint64_t hash) const;

    void note(const Board& board, Bounds bounds);
    void note_solution(Board board, const Moves& moves, int lower_bound);

    /// Whether a search of this board could tell more.
    bool is_worth_searching(std::uint64_t hash) const;
    bool is_busy() const { return search_.is_running() || table_job_.is_running(); }
    void search(const Board& board);

    /// Gives the boards that were searched in vain another chance, with these tables.
    void use_tables(TableSize size);

    /// Takes in finished work, and returns whether anything was learnt since the last call.
    bool update();

private:
    Board goal_;
    Job<DistanceTable> table_job_;
    std::optional<DistanceTable> table_;
    Job<std::pair<Board, Result>> search_;
    std::unordered_map<std::uint64_t, Bounds> known_;
    std::unordered_set<std::uint64_t> searched_;
    TableSize tables_ = TableSize::small;
    bool learnt_ = false;
};

}  // namespace tilewise
