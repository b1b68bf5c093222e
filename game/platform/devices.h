#pragma once

#include <array>
#include <map>
#include <vector>

#include "game/platform/window.h"

namespace tilewise {

/// Turns fingers into the mouse, and game pads into keys, so that the rest of the game knows only those two.
class Devices {
public:
    explicit Devices(const Window& window) : window_(window) {}

    /// Looking for pads takes a moment, so it is left until the first frame is shown. Finding none is normal.
    static void watch_for_pads();

    /// What an event stands for: most stand for themselves. A release with no clicks means that the press is
    /// withdrawn.
    std::vector<SDL_Event> translate(const SDL_Event& event);

private:
    std::vector<SDL_Event> from_finger(const SDL_TouchFingerEvent& finger);
    std::vector<SDL_Event> from_stick(const SDL_ControllerAxisEvent& stick);

    const Window& window_;
    std::optional<SDL_FingerID> pointing_;
    std::map<SDL_JoystickID, Owned<SDL_GameController, SDL_GameControllerClose>> pads_;
    std::array<SDL_Keycode, 2> leaning_{};  ///< the arrow that each axis of the stick holds
};

}  // namespace tilewise
