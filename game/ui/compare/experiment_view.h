#pragma once

#include "game/model/lab/studies.h"
#include "game/ui/kit/frame.h"

namespace tilewise::ui {

/// An experiment's setup, and its chart of boards examined against distance.
void draw_experiment(Frame& frame, Rect area, Trials& trials);

}  // namespace tilewise::ui
