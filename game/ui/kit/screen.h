#pragma once

#include <SDL.h>

#include "game/ui/kit/element.h"
#include "game/ui/kit/pointer.h"

namespace tilewise::ui {

/// What a screen makes of an event: whether it was the screen's own, and what it asks for.
struct Response {
    bool is_taken = false;
    std::vector<Command> commands;

    static Response taken() { return {true}; }
    static Response with(Command command) { return {true, {std::move(command)}}; }
};

/// What is shown under one tab. It is given its model as const, so only its commands can change that.
class Screen {
public:
    virtual ~Screen() = default;

    /// All of the screen, for a room of this size.
    virtual Element view(const Frame& frame, Point room) = 0;

    /// These come as the events do, between frames. While the panels have the keyboard, the arrows and Space
    /// are theirs.
    virtual Response take_key(const SDL_KeyboardEvent& /*event*/, bool /*keyboard_in_panels*/) { return {}; }
    virtual Response take_pointer(const Pointer& /*pointer*/) { return {}; }
};

}  // namespace tilewise::ui
