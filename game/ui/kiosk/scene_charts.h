#pragma once

#include "game/model/kiosk/scenes.h"
#include "game/ui/kit/frame.h"

/// What the show draws by hand.
namespace tilewise::ui {

/// The whole of a tree scene's search so far, as dots, with the path that it is on.
void draw_growing_tree(const Frame& frame, Rect area, const SearchScene& scene, Step step);

/// Some of a solving scene's estimates, and its true distance, up to a move.
void draw_falling_curves(const Frame& frame, Rect area, const SolvingScene& scene,
                         std::span<const SolvingScene::Curve* const> curves, int position);

}  // namespace tilewise::ui
