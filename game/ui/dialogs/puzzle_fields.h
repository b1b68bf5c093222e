#pragma once

#include <optional>

#include "game/ui/kit/frame.h"

/// Controls that the dialogs which make puzzles share.
namespace tilewise::ui {

/// Steppers for the width and the height. Returns the size as it then stands.
Size size_steppers(Frame& frame, Rect row, Size size);

/// The named goals in a row, with the current one selected. Returns the one that was clicked.
const NamedGoal* goal_buttons(Frame& frame, Rect row, const GoalChoice& current);

}  // namespace tilewise::ui
