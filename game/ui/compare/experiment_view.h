#pragma once

#include "game/model/compare/studies.h"
#include "game/ui/kit/frame.h"

namespace tilewise::ui {

/// An experiment's setup, and its chart of boards examined against distance.
void draw_experiment(Frame& frame, Rect area, ExperimentRun& trials);

}  // namespace tilewise::ui
