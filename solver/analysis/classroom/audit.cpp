#include "solver/analysis/classroom/audit.h"

#include <algorithm>
#include <cassert>
#include <limits>
#include <unordered_set>

#include "solver/analysis/estimators.h"
#include "solver/analysis/exact_scramble.h"
#include "solver/puzzle/scramble.h"
#include "solver/support/words.h"
#include "solver/tables/distance_table.h"

namespace tilewise {
namespace {

class Auditor {
public:
    Auditor(const Board& goal, const Method& method, const SearchContext& context)
        : goal_(goal),
          method_(method),
          context_(context),
          heuristic_(method.heuristic->make(goal, method.table_request(context))),
          below_(estimators_for(goal, method.table_request(context))) {
        std::erase_if(below_, [&](const Estimator& other) {
            return !other.info->admissible || other.info == method.heuristic;
        });
    }

    Expected<Audit> run() {
        if (heuristic_ && DistanceTable::fits(goal_.size())) {
            try_every_board();
        } else if (heuristic_) {
            sample();
        }
        if (audit_.worst) find_detour();
        if (must_stop(context_.stop)) return failure("the audit was stopped");
        audit_.mean_estimate /= static_cast<double>(audit_.boards);
        audit_.mean_distance /= static_cast<double>(audit_.boards);
        for (const Estimator& other : below_) audit_.dominated.push_back(&*other.info);
        audit_.trial = try_a_star();
        return audit_;
    }

private:
    double judge(const Board& board, int distance) {
        const double estimate = checked_estimate(*heuristic_, board);
        ++audit_.boards;
        audit_.mean_estimate += estimate;
        audit_.mean_distance += distance;
        std::erase_if(below_, [&](const Estimator& other) {
            return other.heuristic->estimate(board.tiles()) > estimate + rounding_error;
        });
        if (estimate <= distance + rounding_error) return estimate;
        ++audit_.overestimates;
        if (!audit_.worst || estimate - distance > audit_.worst->estimate - audit_.worst->distance)
            audit_.worst = {board, estimate, distance};
        return estimate;
    }

    void judge_move(const Board& board, double estimate, Move move, double next_estimate) {
        const double greatest = audit_.jump ? audit_.jump->estimate - audit_.jump->next_estimate : 1;
        if (std::abs(estimate - next_estimate) <= greatest + rounding_error) return;
        audit_.jump = estimate > next_estimate
                          ? Audit::Jump{board, board.after(move), estimate, next_estimate}
                          : Audit::Jump{board.after(move), board, next_estimate, estimate};
    }

    /// Each move joins two layers, so it is judged from the farther.
    void try_every_board() {
        constexpr int boards_a_turn = 256;
        const DistanceTable table(goal_);
        const Size size = goal_.size();
        constexpr double unjudged = -1;
        std::vector<double> estimates(factorial(size.cells()), unjudged);
        // For each board, the greatest overestimate on the way to the goal, by the shortest way on which that
        // is least.
        std::vector<float> barriers(estimates.size());
        const double at_goal = checked_estimate(*heuristic_, goal_);
        std::vector<Tile> next;
        audit_.is_exhaustive = true;
        for (int distance = 0; distance <= table.greatest_distance(); ++distance) {
            for (int index = 0; index < table.count_at(distance); ++index) {
                if (index % boards_a_turn == 0 && must_stop(context_.stop)) return;
                const Board board = table.board_at(distance, index);
                const double estimate = estimates[table.rank(board.tiles())] = judge(board, distance);
                float barrier = distance == 0 ? 0 : std::numeric_limits<float>::max();
                for (const Move move : all_moves) {
                    if (!board.can_slide(move)) continue;
                    next.assign(board.tiles().begin(), board.tiles().end());
                    std::swap(next[board.blank()], next[size.neighbour(board.blank(), move)]);
                    const int rank = table.rank(next);
                    if (estimates[rank] == unjudged) continue;
                    judge_move(board, estimate, move, estimates[rank]);
                    barrier = std::min(barrier, barriers[rank]);
                }
                barriers[table.rank(board.tiles())] =
                    std::max(barrier, static_cast<float>(estimate - distance - at_goal));
                // A longer solution is longer by 2, so every shortest way must look at least that much worse.
                constexpr float least_barrier = 1.999F;
                if (barrier >= least_barrier) suspect(board, distance);
            }
        }
    }

    /// Every board on a proven path has a known distance. Walks grow for as long as they are proven quickly.
    void sample() {
        const Deadline deadline =
            Deadline::after(method_.time_limit.value_or(usual_audit_seconds), context_.stop);
        const Method prover{.time_limit = 0.05, .threads = 1, .tables = method_.tables};
        constexpr int longest_walk = 1000;
        Random random(1);
        std::unordered_set<std::uint64_t> seen;
        const auto visit = [&](const Board& board, int distance) {
            if (!seen.insert(board.hash()).second) return;
            const double estimate = judge(board, distance);
            if (estimate > distance) suspect(board, distance);
            for (const Move move : board.legal_moves())
                judge_move(board, estimate, move, checked_estimate(*heuristic_, board.after(move)));
        };
        visit(goal_, 0);
        for (int steps = 4; !deadline.has_passed();) {
            Board board = walk_scramble(goal_, 1 + random.below(steps), random);
            const Result result = solve(board, goal_, prover, context_);
            steps = result.is_shortest() ? std::min(steps + 1, longest_walk) : std::max(4, steps / 2);
            for (int made = 0; result.is_shortest() && made < result.length(); ++made) {
                visit(board, result.length() - made);
                board.slide(result.moves[made]);
            }
        }
    }

    void suspect(const Board& board, int distance) {
        if (suspects_.size() < most_suspects) suspects_.emplace_back(board, distance);
    }

    void find_detour() {
        std::int64_t steps_left = 1'000'000;
        const Method a_star{
            .strategy = strategy_to_study(), .heuristic = method_.heuristic, .tables = method_.tables};
        std::ranges::stable_sort(suspects_, {}, [](const auto& each) { return each.second; });
        for (const auto& [board, distance] : suspects_) {
            SearchRun run(board, goal_, a_star, context_);
            if (steps_left <= 0 || run.advance(steps_left)) return;
            const Result result = run.result();
            if (!result.solved()) return;
            if (result.length() > distance) {
                audit_.detour = {board, result.length(), distance};
                return;
            }
            steps_left -= static_cast<std::int64_t>(result.counts->examined);
        }
        audit_.is_detour_ruled_out = audit_.is_exhaustive && suspects_.size() < most_suspects;
    }

    std::optional<Audit::Trial> try_a_star() const {
        constexpr int boards = 10;
        Audit::Trial trial{std::min(16, farthest_offered(goal_)), 0, 0};
        Random random(1);
        for (int tried = 0; tried < boards; ++tried) {
            const Expected<Board> board = scramble_at_distance(goal_, trial.distance, random, 1, context_);
            if (!board) return std::nullopt;
            for (const auto& [heuristic, mean] : {std::pair(method_.heuristic, &trial.examined),
                                                  {heuristic_to_study(), &trial.examined_by_yardstick}}) {
                const Method a_star{.strategy = strategy_to_study(), .heuristic = heuristic, .time_limit = 1};
                const Result result = solve(*board, goal_, a_star, context_);
                if (!result.solved()) return std::nullopt;
                *mean += static_cast<double>(result.counts->examined) / boards;
            }
        }
        return trial;
    }

    static constexpr std::size_t most_suspects = 200'000;

    const Board& goal_;
    const Method& method_;
    const SearchContext& context_;
    std::shared_ptr<const Heuristic> heuristic_;
    std::vector<Estimator> below_;
    std::vector<std::pair<Board, int>> suspects_;  ///< on which A* may go a longer way, with their distances
    Audit audit_;
};

}  // namespace

std::string Audit::admissibility_text() const {
    if (!worst) {
        return is_exhaustive
                   // Translators: throughout this file, "it" is a heuristic.
                   ? tr_count("Admissible: it overestimates on none of the {n} board.",
                              "Admissible: it overestimates on none of the {n} boards.", boards)
                   : tr_count("Overestimates: none found in {n} sampled board. That is no proof.",
                              "Overestimates: none found in {n} sampled boards. That is no proof.", boards);
    }
    const Filling some{"some", with_commas(overestimates)};
    return sentences(
        {is_exhaustive
             ? tr_count("Not admissible: it overestimates on {some} of the {n} board.",
                        "Not admissible: it overestimates on {some} of the {n} boards.", boards, {some})
             : tr_count("Not admissible: it overestimates on {some} of {n} sampled board.",
                        "Not admissible: it overestimates on {some} of {n} sampled boards.", boards, {some}),
         tr_count("At worst it says {estimate} where the shortest way has {n} move.",
                  "At worst it says {estimate} where the shortest way has {n} moves.", worst->distance,
                  {{"estimate", value_text(worst->estimate)}})});
}

std::string Audit::detour_text() const {
    if (detour) {
        return tr_count(
            "With the default conventions it misleads A*, which returns {n} move on this board, where the "
            "shortest way has {shortest}.",
            "With the default conventions it misleads A*, which returns {n} moves on this board, where the "
            "shortest way has {shortest}.",
            detour->length, {{"shortest", detour->distance}});
    }
    if (!worst) return "";
    return is_detour_ruled_out
               ? tr("Even so, A* with the default conventions returns a shortest solution with it on every "
                    "board.")
               : tr("No board was found on which A* returns a longer solution with it. That is no proof.");
}

std::string Audit::consistency_text() const {
    if (jump) {
        return tr(
            "Not consistent: one move takes it from {estimate} down to {next_estimate}.",
            {{"estimate", value_text(jump->estimate)}, {"next_estimate", value_text(jump->next_estimate)}});
    }
    return is_exhaustive ? tr("Consistent: no move changes it by more than 1.")
                         : tr("Moves that change it by more than 1: none found.");
}

std::vector<std::string> Audit::strength_texts() const {
    std::vector<std::string> texts{
        tr("Its mean is {estimate}, against a true {distance}.",
           {{"estimate", decimal_text(mean_estimate, 2)}, {"distance", decimal_text(mean_distance, 2)}})};
    std::vector<std::string> labels;
    labels.reserve(dominated.size());
    for (const HeuristicInfo* other : dominated) labels.emplace_back(other->label);
    const Filling others{"heuristics", listed_with_or(labels)};
    if (!labels.empty())
        texts.push_back(is_exhaustive ? tr("It is never below {heuristics}.", {others})
                                      : tr("It was never below {heuristics}.", {others}));
    if (trial) {
        texts.push_back(
            tr_count("From {n} move away, A* examines {mean} boards with it on average, and {other_mean} "
                     "with {heuristic}.",
                     "From {n} moves away, A* examines {mean} boards with it on average, and {other_mean} "
                     "with {heuristic}.",
                     trial->distance,
                     {{"mean", mean_text(trial->examined)},
                      {"other_mean", mean_text(trial->examined_by_yardstick)},
                      {"heuristic", heuristic_to_study()->label}}));
    }
    return texts;
}

Expected<Audit> audit_heuristic(const Board& goal, const Method& method, const SearchContext& context) {
    assert(method.heuristic);
    if (const Expected<void> fits = method.heuristic->check(goal.size()); !fits)
        return tl::unexpected(fits.error());
    try {
        return Auditor(goal, method, context).run();
    } catch (const BadEstimate& fault) {
        return tl::unexpected<std::string>(fault.what());
    }
}

}  // namespace tilewise
