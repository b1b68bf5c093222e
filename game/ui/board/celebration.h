#pragma once

#include "game/ui/kit/frame.h"

namespace tilewise::ui {

/// How high, from 0 to 1, the wave that crosses a solved board lifts a cell.
float wave_height(double seconds, Size size, int cell);

/// A tick in the blank's square, and a burst of confetti over the area.
void draw_celebration(Frame& frame, Rect area, Rect blank, double seconds);

}  // namespace tilewise::ui
