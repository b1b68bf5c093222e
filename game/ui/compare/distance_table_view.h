#pragma once

#include "game/ui/kit/element.h"
#include "solver/analysis/compare/experiment.h"

namespace tilewise::ui {

/// An experiment as textbooks print it. Where the strategies do not fit side by side, the table goes on
/// below.
Element distance_table_view(const Frame& frame, const Findings& findings, float width);

}  // namespace tilewise::ui
