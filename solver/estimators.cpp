#include "solver/estimators.h"

namespace tilewise {

std::vector<Estimator> estimators_for(const Board& goal) {
    std::vector<Estimator> estimators;
    for (const HeuristicInfo* info : heuristics_for(goal.size()))
        estimators.push_back({info, info->make(goal)});
    return estimators;
}

}  // namespace tilewise
