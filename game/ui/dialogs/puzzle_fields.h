#pragma once

#include <optional>

#include "game/model/core/presets.h"
#include "game/model/session.h"
#include "game/ui/kit/frame.h"

/// Controls that the dialogs which make puzzles share.
namespace tilewise::ui {

/// Steppers for the width and the height. Returns the size as it then stands.
Size size_steppers(Frame& frame, Rect row, Size size);

/// The named goals in a row, with the current one selected. Returns the one that was clicked.
const NamedGoal* goal_buttons(Frame& frame, Rect row, const GoalChoice& current);

/// A puzzle's card, which opens it and closes the dialog.
void preset_card(Frame& frame, Rect rect, const Preset& preset);
/// The same for today's puzzle, with the streak.
void daily_card(Frame& frame, Rect rect, Session& session);

}  // namespace tilewise::ui
