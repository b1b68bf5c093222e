#pragma once

#include "game/model/compare/heat_map_run.h"
#include "game/ui/compare/part_room.h"

namespace tilewise::ui {

/// A heuristic against the true distance, with an example board for the picked cell.
Element heat_map_view(const Frame& frame, const HeatMapRun& run, const PartRoom& room);

}  // namespace tilewise::ui
