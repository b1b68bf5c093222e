#pragma once

#include <optional>

#include "game/ui/kit/rect.h"

namespace tilewise::ui {

/// What the mouse or a finger has just done.
struct Pointer {
    enum class Action { press, move, release, cancel };

    Action action;
    Point at;
    std::optional<Point> other_finger;  ///< in a move, while one more is down: for what can be pinched
};

}  // namespace tilewise::ui
