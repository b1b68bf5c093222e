#include "solver/analysis/estimators.h"

namespace tilewise {

std::vector<HeuristicChoice> heuristics_with(std::span<const HeuristicChoice> formulas, Size size) {
    std::vector<HeuristicChoice> fitting;
    for (const HeuristicInfo* row : heuristics_for(size)) fitting.emplace_back(row);
    for (const HeuristicChoice& formula : formulas) {
        if (formula->fits(size) && std::ranges::find(fitting, formula) == fitting.end())
            fitting.push_back(formula);
    }
    return fitting;
}

std::vector<Estimator> estimators_for(const Board& goal, const TableRequest& request,
                                      std::span<const HeuristicChoice> formulas) {
    std::vector<Estimator> estimators;
    for (const HeuristicChoice& info : heuristics_with(formulas, goal.size())) {
        if (auto heuristic = info->make(goal, request)) estimators.push_back({info, std::move(heuristic)});
    }
    return estimators;
}

}  // namespace tilewise
