#pragma once

#include <span>

#include "solver/analysis/compare/comparison.h"
#include "solver/analysis/compare/experiment.h"
#include "solver/analysis/compare/heat_map.h"
#include "solver/support/drawing.h"

/// The comparisons, for paper.
namespace tilewise {

/// A bar for each search of one board.
Drawing race_chart(std::span<const Report> reports, const Measure& measure, std::optional<int> shortest);

/// A line for each method: the boards examined, by distance.
Drawing experiment_chart(const Findings& findings);

Drawing heat_map_chart(const HeatMap& map, std::string_view heuristic);

}  // namespace tilewise
