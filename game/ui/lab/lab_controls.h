#pragma once

#include "game/model/lab/lab.h"
#include "game/ui/kit/element.h"

namespace tilewise::ui {

/// Reset, Back, Step, Run and End.
Element step_buttons(const Frame& frame, const Lab& lab);

/// The step as a number and as a slider, the speed, and Export. The search must be recorded.
Element lab_timeline(const Frame& frame, const Lab& lab);

/// Chooses the panel that is unfolded. Choosing it again folds it.
Element panel_switch(const Lab& lab);

/// Pauses what moves, and runs what does not.
Command run_or_pause(const Lab& lab);

}  // namespace tilewise::ui
