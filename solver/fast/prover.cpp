#include "solver/fast/prover.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <cassert>
#include <mutex>
#include <span>
#include <utility>

#include "solver/fast/beam_cut.h"
#include "solver/support/parallel.h"

namespace tilewise {
namespace {

/// Lower is better. The milder view bounds nothing, but it tells apart boards of equal estimate.
int promise_of(const ProofNode& node) {
    return node.views[0].sum + node.views[1].sum + node.estimate();
}

std::vector<ProofNode> most_promising(const std::vector<ProofNode>& nodes, std::size_t width) {
    std::array<std::uint32_t, 3 * UINT8_MAX + 1> counts{};
    for (const ProofNode& node : nodes) ++counts[promise_of(node)];
    BeamCut cut(counts, std::min(width, nodes.size()));
    std::vector<ProofNode> kept;
    kept.reserve(width);
    for (const ProofNode& node : nodes) {
        if (cut.keeps(promise_of(node))) kept.push_back(node);
    }
    return kept;
}

/// A narrow beam over the pattern tables. On a hard board it usually finds a shortest solution for a small
/// part of what IDA* pays for one, though it proves nothing. Gives the blank's cells from root to goal.
std::optional<std::vector<int>> scout(BatchExpander& expander, const ProofNode& root, std::size_t width,
                                      int most_moves) {
    // One board to a slot: a duplicate that slips through costs only its place in the beam.
    std::vector<Nibbles> seen(std::bit_ceil(8 * width));
    const auto is_duplicate = [&](const ProofNode& node) {
        Nibbles& slot = seen[node.homes * 0x9e3779b97f4a7c15 >> 40 & (seen.size() - 1)];
        return std::exchange(slot, node.homes) == node.homes;
    };
    Levels levels{{root}};
    std::vector<ProofNode> children;
    while (!levels.back().empty()) {
        const std::vector<ProofNode>& level = levels.back();
        const int depth = static_cast<int>(levels.size()) - 1;
        if (const auto goal = find_goal(level))
            return blanks_to(depth, *goal, [&](int at) { return std::span(levels[at]); });
        children.clear();
        expander.expand_all(level, most_moves - depth - 1, children);
        std::erase_if(children, is_duplicate);
        levels.push_back(most_promising(children, width));
    }
    return std::nullopt;
}

/// What the threads of one round share.
struct Round {
    const Deadline& deadline;
    int least;  ///< no solution is shorter
    int bound;
    const Levels& trunk;
    int trunk_depth;

    std::atomic<std::size_t> next_branch = 0;
    std::atomic<std::uint64_t> examined = 0;
    std::atomic<std::uint64_t> generated = 0;
    std::atomic<bool> over = false;
    std::mutex mutex;
    std::vector<int> blanks;  ///< along the solution, once there is one

    void add(Counts counts) {
        examined += counts.examined;
        generated += counts.generated;
    }
};

/// Depth-first through the branches below the trunk, a batch of boards at a time.
class Diver {
public:
    Diver(Round& round, BatchExpander& expander, std::function<void()> on_progress)
        : round_(round),
          expander_(expander),
          on_progress_(std::move(on_progress)),
          levels_(round.bound + 1) {}

    void run(std::size_t branches_at_a_time) {
        const std::size_t branches = level(round_.trunk_depth).size();
        while (!round_.over) {
            const std::size_t first = round_.next_branch.fetch_add(branches_at_a_time);
            if (first >= branches) break;
            dive(round_.trunk_depth, first, std::min(branches, first + branches_at_a_time));
        }
        round_.add(expander_.take_counts());
    }

private:
    const std::vector<ProofNode>& level(int depth) const {
        return depth <= round_.trunk_depth ? round_.trunk[depth] : levels_[depth];
    }

    void dive(int depth, std::size_t first, std::size_t last) {
        if (depth >= round_.least) {
            if (const auto goal = find_goal(std::span(level(depth)).subspan(first, last - first))) {
                report_solution(depth, first + *goal);
                return;
            }
        }
        if (++batches_ % batches_between_checks == 0) check_in();
        std::vector<ProofNode>& children = levels_[depth + 1];
        children.clear();
        expander_.expand(level(depth), first, last, round_.bound - depth - 1, children);
        // Equal batches, so that one board too many does not make a batch of one.
        const std::size_t batches =
            (children.size() + BatchExpander::batch_size - 1) / BatchExpander::batch_size;
        for (std::size_t batch = 0; batch < batches && !round_.over.load(std::memory_order_relaxed);
             ++batch) {
            dive(depth + 1, children.size() * batch / batches, children.size() * (batch + 1) / batches);
        }
    }

    void check_in() {
        round_.add(expander_.take_counts());
        if (round_.deadline.has_passed()) round_.over = true;
        if (on_progress_) on_progress_();
    }

    void report_solution(int depth, std::size_t index) {
        const std::scoped_lock lock(round_.mutex);
        round_.over = true;
        round_.blanks = blanks_to(depth, index, [&](int at) { return std::span(level(at)); });
    }

    static constexpr unsigned batches_between_checks = 512;

    Round& round_;
    BatchExpander& expander_;
    std::function<void()> on_progress_;
    Levels levels_;
    unsigned batches_ = 0;
};

/// Breadth-first from the root until there are enough branches to share out evenly.
Levels grow_trunk(BatchExpander& expander, const ProofNode& root, int least, int bound,
                  std::size_t branches) {
    Levels trunk{{root}};
    while (!trunk.back().empty() && trunk.back().size() < branches && std::ssize(trunk) <= least) {
        std::vector<ProofNode> children;
        expander.expand_all(trunk.back(), bound - static_cast<int>(trunk.size()), children);
        trunk.push_back(std::move(children));
    }
    return trunk;
}

}  // namespace

Prover::Prover(PatternSet set, Board start, int threads)
    : set_(std::move(set)),
      start_(std::move(start)),
      threads_(threads),
      expander_(set_),
      root_(expander_.root(start_)),
      bound_(root_.estimate()) {
    counts_.generated = 1;
}

Moves Prover::moves_along(const std::vector<int>& blanks) const {
    const Size size = start_.size();
    Moves moves;
    int blank = start_.blank();
    for (const int turned_cell : std::span(blanks).subspan(1)) {
        moves.push_back(*std::ranges::find_if(all_moves, [&](Move move) {
            return size.neighbour(blank, move) != no_cell &&
                   set_.turned(size.neighbour(blank, move)) == turned_cell;
        }));
        blank = size.neighbour(blank, moves.back());
    }
    return moves;
}

/// Every solution has the parity of the estimate, so lengths and bounds go in steps of two.
std::optional<Moves> Prover::search(const Deadline& deadline, const std::function<void()>& on_progress) {
    send_scout();
    // With a solution in hand, only the round just below it is needed. A longer leap could cost more than it
    // saves.
    if (!has_solution_of(bound_))
        search_within(has_solution_of(bound_ + 4) ? bound_ + 2 : bound_, deadline, on_progress);
    if (!has_solution_of(bound_)) return std::nullopt;
    ++counts_.examined;
    return best_;
}

void Prover::send_scout() {
    // The scout generates about half as many boards as the last round, and so a twentieth of the next.
    constexpr std::uint64_t boards_worth_scouting = 20'000;
    constexpr std::uint64_t boards_for_each_place = 300;
    constexpr std::uint64_t widest = 1000;
    if (largest_round_ < boards_worth_scouting || has_solution_of(bound_) || has_solution_of(bound_ + 2))
        return;
    const auto width = static_cast<std::size_t>(std::min(widest, largest_round_ / boards_for_each_place));
    const int most_moves = best_ ? static_cast<int>(best_->size()) - 2 : bound_ + 4;
    if (const auto blanks = scout(expander_, root_, width, most_moves)) best_ = moves_along(*blanks);
    counts_ = counts_ + expander_.take_counts();
}

void Prover::search_within(int most_moves, const Deadline& deadline,
                           const std::function<void()>& on_progress) {
    assert(most_moves >= bound_ && (most_moves - bound_) % 2 == 0);
    // A round is about ten times the last. Below a millisecond or so, threads cost more than they save.
    constexpr std::uint64_t boards_worth_threads = 20'000;
    constexpr std::size_t branches_for_each_thread = 512;
    constexpr std::size_t branches_at_a_time = 16;
    const int threads = largest_round_ < boards_worth_threads ? 1 : threads_;
    // By this size of round the scout is wide, and there is seldom a solution shorter than the one it found.
    constexpr std::uint64_t boards_to_trust_scout = 50'000;
    const bool may_well_succeed = largest_round_ < boards_to_trust_scout || !has_solution_of(most_moves + 2);
    expander_.set_sorting(may_well_succeed);
    const Levels trunk = grow_trunk(expander_, root_, bound_, most_moves,
                                    threads == 1 ? 1 : threads * branches_for_each_thread);
    Round round{deadline, bound_, most_moves, trunk, static_cast<int>(trunk.size()) - 1};
    const Counts before = counts_;
    const auto tally = [&] {
        counts_ = {before.examined + round.examined, before.generated + round.generated};
    };
    in_parallel(threads, [&](int thread) {
        if (thread == 0) {
            const auto report = [&] {
                tally();
                on_progress();
            };
            Diver(round, expander_, report).run(branches_at_a_time);
            return;
        }
        BatchExpander own(set_);
        own.set_sorting(may_well_succeed);
        Diver(round, own, nullptr).run(branches_at_a_time);
    });
    tally();
    largest_round_ = std::max(largest_round_, round.generated.load());
    if (!round.blanks.empty()) best_ = moves_along(round.blanks);
    if (!round.over) bound_ = most_moves + 2;
}

}  // namespace tilewise
