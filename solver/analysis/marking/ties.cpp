#include "solver/analysis/marking/ties.h"

#include <cmath>
#include <unordered_map>

#include "solver/analysis/marking/difference.h"

namespace tilewise::logs {
namespace {

/// A heuristic of whole numbers, and a trifle more the later a board comes in a log. So a search with it
/// gives each tie to the board that the log takes first.
class InLogOrder final : public Heuristic {
public:
    InLogOrder(std::shared_ptr<const Heuristic> whole, const Steps& steps)
        : whole_(std::move(whole)), size_(steps.goal.size()), steps_(steps.size()) {
        for (int step = 0; step < steps_; ++step) {
            take_turns();
            first_steps_.try_emplace(steps.boards[step]->hash(), step);
        }
    }

    /// From 0. For a board that the log never takes, it is the number of steps.
    int first_step_of(const Board& board) const {
        const auto found = first_steps_.find(board.hash());
        return found != first_steps_.end() ? found->second : steps_;
    }

    double estimate(Cells cells) const override {
        constexpr double most_added = 0.001;  // too little to be shown
        const Board board(size_, {cells.begin(), cells.end()});
        return whole_->estimate(cells) + most_added * first_step_of(board) / steps_;
    }
    bool counts_moves() const override { return false; }
    Working explain(const Board& board) const override { return whole_->explain(board); }

private:
    std::shared_ptr<const Heuristic> whole_;
    Size size_;
    int steps_;
    std::unordered_map<std::uint64_t, int> first_steps_;
};

}  // namespace

std::optional<LenientTrial> with_own_ties(const Steps& steps, const Method& method, const Agreement& own,
                                          const SearchContext& context) {
    const StrategyInfo& strategy = *method.strategy;
    if (!strategy.is_informed() || !strategy.procedure->is_sorted || strategy.uses.weight) return {};
    auto whole = method.heuristic_in_use()->make(steps.goal, method.table_request(context));
    if (!whole || !whole->counts_moves()) return {};
    const auto in_log_order = std::make_shared<const InLogOrder>(std::move(whole), steps);
    const Method lenient = with_estimate(method, in_log_order);
    Agreement agreement = follow(steps, lenient, context);
    for (NodeValues& values : agreement.values) values.h = std::floor(values.h);
    if (agreement.gives_all) return LenientTrial{agreement};
    if (agreement.steps() <= own.steps() || (!agreement.instead && !agreement.has_ended())) return {};
    // A board that waits for the second time wins every tie here, but need not have in the program.
    if (agreement.instead && in_log_order->first_step_of(*agreement.instead) < agreement.steps()) return {};
    return LenientTrial{agreement, {difference_between(steps, lenient, agreement, context).why}};
}

}  // namespace tilewise::logs
