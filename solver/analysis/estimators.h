#pragma once

#include <memory>
#include <vector>

#include "solver/catalog.h"

namespace tilewise {

struct Estimator {
    const HeuristicInfo* info;
    std::shared_ptr<const Heuristic> heuristic;
};

/// Every heuristic that fits a goal, ready for use, less any whose tables the request does not get.
std::vector<Estimator> estimators_for(const Board& goal, const TableRequest& request = {});

}  // namespace tilewise
