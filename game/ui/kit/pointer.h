#pragma once

#include "game/ui/kit/rect.h"

namespace tilewise::ui {

/// What the mouse or a finger has just done.
struct Pointer {
    enum class Action { press, move, release, cancel };

    Action action;
    Point at;
};

}  // namespace tilewise::ui
