#pragma once

#include "game/ui/kit/painter.h"

namespace tilewise::ui {

enum class Icon {
    play,
    pause,
    back,
    forward,
    first,
    last,
    undo,
    redo,
    restart,
    close,
    options,
    minus,
    plus,
    keys,
    copy,
    settings,
    menu
};

inline constexpr float icon_side = 22;

void draw_icon(const Painter& paint, Point at, Icon icon, Colour ink);

}  // namespace tilewise::ui
