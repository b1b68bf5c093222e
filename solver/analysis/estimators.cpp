#include "solver/analysis/estimators.h"

namespace tilewise {

std::vector<Estimator> estimators_for(const Board& goal, const TableRequest& request) {
    std::vector<Estimator> estimators;
    for (const HeuristicInfo* info : heuristics_for(goal.size())) {
        if (auto heuristic = info->make(goal, request)) estimators.push_back({info, std::move(heuristic)});
    }
    return estimators;
}

}  // namespace tilewise
