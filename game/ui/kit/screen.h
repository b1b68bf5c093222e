#pragma once

#include <SDL.h>

#include "game/ui/kit/frame.h"
#include "game/ui/kit/pointer.h"

namespace tilewise::ui {

/// What is shown under one tab.
class Screen {
public:
    virtual ~Screen() = default;

    virtual void draw(Frame& frame, Rect area) = 0;

    /// These act on a press at once, and return false if it is not theirs. While the panels have the
    /// keyboard, the arrows and Space are not.
    virtual bool take_key(const SDL_KeyboardEvent& /*event*/, bool /*keyboard_in_panels*/) { return false; }
    virtual bool take_pointer(const Pointer& /*pointer*/) { return false; }
};

}  // namespace tilewise::ui
