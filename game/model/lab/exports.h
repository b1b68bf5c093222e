#pragma once

#include "game/model/core/exporter.h"
#include "game/model/lab/lab.h"

namespace tilewise {

/// Empty until the solutions are counted, and above 10 cells.
std::string shortest_solutions_text(const Lab::PathFacts* facts, std::size_t most_listed);

/// The search must have ended.
Export report_export(const Lab& lab);
/// The tree as it stands.
NamedDrawing tree_picture(const Lab& lab);
Export tree_as_dot(const Lab& lab);

}  // namespace tilewise
