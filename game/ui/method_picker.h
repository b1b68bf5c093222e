#pragma once

#include "game/ui/dialogs/method_dialogs.h"

namespace tilewise::ui {

inline constexpr float method_picker_height = 58;

/// The strategy, its heuristic and its options in a row, with captions if the rectangle is that tall.
void draw_method_picker(Frame& frame, Rect rect, const MethodChoice& choice);

}  // namespace tilewise::ui
