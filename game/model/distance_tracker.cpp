#include "game/model/distance_tracker.h"

#include <algorithm>
#include <utility>

#include "solver/tables/pattern_set.h"

namespace tilewise {

DistanceTracker::DistanceTracker(Executor& executor, Board goal)
    : goal_(std::move(goal)), table_job_(executor), search_(executor) {
    note(goal_, {0, 0});
    if (DistanceTable::fits(goal_.size()))
        table_job_.start([target = goal_](auto&) { return DistanceTable(target); });
}

Bounds DistanceTracker::of_hash(std::uint64_t hash) const {
    const auto entry = known_.find(hash);
    return entry == known_.end() ? Bounds{} : entry->second;
}

Bounds DistanceTracker::of(const Board& board) const {
    if (table_) {
        const int distance = table_->distance(board);
        return {distance, distance};
    }
    Bounds bounds = of_hash(board.hash());
    for (const Move move : board.legal_moves()) {
        const Bounds beside = of_hash(board.after(move).hash());
        bounds = bounds.narrowed({beside.least - 1, beside.most + 1});
    }
    return bounds;
}

void DistanceTracker::note(const Board& board, Bounds bounds) {
    Bounds& entry = known_[board.hash()];
    entry = entry.narrowed(bounds);
}

void DistanceTracker::note_solution(Board board, const Moves& moves, int lower_bound) {
    constexpr int most_worth_keeping = 500;
    const int length = static_cast<int>(moves.size());
    for (int made = 0; made < std::min(length, most_worth_keeping); ++made) {
        note(board, {lower_bound - made, length - made});
        board.slide(moves[made]);
    }
    learnt_ = true;
}

bool DistanceTracker::is_worth_searching(std::uint64_t hash) const {
    return !DistanceTable::fits(goal_.size()) && !of_hash(hash).is_exact() && !searched_.contains(hash);
}

void DistanceTracker::search(const Board& board) {
    searched_.insert(board.hash());
    search_.start([board, goal = goal_, tables = tables_](auto& link) {
        // This runs after every move unasked, so it keeps to one thread, and is brief where it cannot prove.
        const bool has_tables =
            PatternSet::fits(goal.size()) && PatternSet::obtain(goal, {.size = tables, .may_wait = false});
        const Method method{
            .time_limit = has_tables ? 4.0 : 0.15, .threads = 1, .tables = tables, .interactive = true};
        return std::pair(board, solve(board, goal, method, {link.stop()}));
    });
}

void DistanceTracker::use_tables(TableSize size) {
    tables_ = size;
    search_.cancel();
    searched_.clear();
}

bool DistanceTracker::update() {
    if (auto table = table_job_.take()) {
        table_ = std::move(table);
        learnt_ = true;
    }
    if (const auto found = search_.take())
        note_solution(found->first, found->second.moves, found->second.lower_bound);
    return std::exchange(learnt_, false);
}

}  // namespace tilewise
