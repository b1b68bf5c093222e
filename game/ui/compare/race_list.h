#pragma once

#include "game/model/compare/comparisons.h"
#include "game/ui/kit/element.h"

namespace tilewise::ui {

/// A race where its table has no room: a bar of one measure for each strategy, and all of them for the one
/// that is picked.
Element race_list(const Frame& frame, const Comparisons& comparisons);

}  // namespace tilewise::ui
