#pragma once

#include "game/model/records/standings.h"
#include "game/ui/kit/element.h"

namespace tilewise::ui {

/// The picture that a rung is part of, with a strip uncovered for each that is solved.
void draw_ladder_picture(const Frame& frame, Rect rect, int rung, const BestStars& stars);
/// The stars must outlive the frame.
Element ladder_picture(int rung, const BestStars& stars, Span side);

}  // namespace tilewise::ui
