#pragma once

#include "game/ui/kit/element.h"
#include "solver/puzzle/size.h"

namespace tilewise::ui {

/// Steppers for a board's width and height.
Element size_steppers(Size size, const std::function<Action(Size)>& choose);

}  // namespace tilewise::ui
