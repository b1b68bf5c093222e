#pragma once

#include <memory>
#include <vector>

#include "solver/catalog.h"

namespace tilewise {

struct Estimator {
    HeuristicChoice info;
    std::shared_ptr<const Heuristic> heuristic;
};

/// The catalog's heuristics and then the formulas, as far as they fit a size.
std::vector<HeuristicChoice> heuristics_with(std::span<const HeuristicChoice> formulas, Size size);

/// The same ready for use, less any whose tables the request does not get.
std::vector<Estimator> estimators_for(const Board& goal, const TableRequest& request = {},
                                      std::span<const HeuristicChoice> formulas = {});

}  // namespace tilewise
