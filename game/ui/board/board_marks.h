#pragma once

#include "game/ui/board/board_view.h"

/// What is drawn over the big board's tiles.
namespace tilewise::ui {

/// Where a tile is, as it slides.
using SquareOf = std::function<Rect(Tile)>;
/// Those of hints, the coach and reviews.
void draw_marks(const Frame& frame, const BoardLayout& layout, const BoardScene& scene,
                const SquareOf& square_of);
/// A heuristic's notes on their tiles, and its tables over the board.
void draw_working(Frame& frame, Rect area, const BoardLayout& layout, const ShownWorking& shown);

/// How high, from 0 to 1, the wave that crosses a solved board lifts a cell.
float wave_height(double seconds, Size size, int cell);
/// A tick in the blank's square, and a burst of confetti over the area.
void draw_celebration(Frame& frame, Rect area, Rect blank, double seconds);

}  // namespace tilewise::ui
