#pragma once

#include "game/ui/board/board_art.h"

namespace tilewise::ui {

/// The picture of the settings, cropped for a board; absent if there is none, or it is not read yet.
std::optional<Picture> picture_for(const Frame& frame, const BoardLayout& layout);

/// Tiles cut from a picture that is whole at the goal. A sprite's colours go to its number's badge.
void draw_picture_tiles(const Frame& frame, const BoardLayout& layout, const Picture& picture,
                        const Board& goal, std::span<const TileSprite> sprites, bool with_numbers);

/// The picture with no gaps and no blank.
void draw_whole_picture(const Frame& frame, const BoardLayout& layout, const Picture& picture,
                        float opacity = 1);

/// The goal as the player is to build it: the picture, or the numbers.
Element goal_picture(Board goal, Span side);

/// The middle of any picture, filling a rectangle; a plain ground until it is read.
void draw_thumbnail(const Frame& frame, Rect rect, const std::string& name, float radius);
Element thumbnail(std::string name, Span side);

}  // namespace tilewise::ui
