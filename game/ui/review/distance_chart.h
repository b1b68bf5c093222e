#pragma once

#include "game/model/review/reviewer.h"
#include "game/ui/kit/element.h"

namespace tilewise::ui {

/// A card with the distance from the goal after each move. Pointing at it goes to that move.
Element distance_chart(const Reviewer& reviewer, Span plot_height);

}  // namespace tilewise::ui
