#pragma once

#include "game/ui/board/board_view.h"

namespace tilewise::ui {

/// Draws a heuristic's notes on their tiles, and its tables over the board.
void draw_working(Frame& frame, Rect area, const BoardLayout& layout, Size size, const ShownWorking& shown);

}  // namespace tilewise::ui
