#pragma once

#include "game/ui/board/board_art.h"

namespace tilewise::ui {

/// What hints, the coach and reviews draw over a board.

void draw_tile_ring(const Frame& frame, const BoardLayout& layout, Rect tile, Colour colour);
/// An arrow in the blank's square, from the side that a move's tile comes from.
void draw_move_arrow(const Frame& frame, const BoardLayout& layout, int blank, Move move, Colour colour);
void draw_cross(const Frame& frame, Rect tile, Colour colour);
void draw_lock(const Frame& frame, Rect tile, Colour colour);
/// Marks the square that a tile is to reach.
void draw_target(const Frame& frame, const BoardLayout& layout, int cell, Tile tile, bool label_below);
void draw_route(const Frame& frame, const BoardLayout& layout, std::span<const int> cells);

/// The way that the blank goes, with a number on each tile in the order that it slides.
void draw_path(const Frame& frame, const BoardLayout& layout, int blank, const Moves& moves);

}  // namespace tilewise::ui
