#pragma once

#include <array>
#include <map>
#include <optional>
#include <vector>

#include "game/app/key_layout.h"
#include "game/graphics/window.h"

namespace tilewise {

/// Turns fingers into the mouse, and game pads into keys, so that the rest of the game knows only those two.
/// Keys come out the same under every layout.
class Devices {
public:
    explicit Devices(const Window& window, KeyLayout layout = SDL_GetKeyFromScancode)
        : window_(window), layout_(std::move(layout)) {}

    /// Looking for pads takes a moment, so it is left until the first frame is shown. Finding none is normal.
    void watch_for_pads();
    /// Has SDL turn what the pads did into events. They cannot wake the loop, so it must come back for this.
    void poll_pads(double now);
    std::optional<double> next_poll_at() const;

    /// What an event stands for: most stand for themselves. A release with no clicks means that the press is
    /// withdrawn.
    std::vector<SDL_Event> translate(const SDL_Event& event);

    /// Where a second finger is, in a motion that translate() has made while one is down.
    static std::optional<SDL_Point> other_finger_in(const SDL_MouseMotionEvent& motion);

private:
    struct Finger {
        SDL_FingerID id;
        SDL_Point at;
    };

    SDL_Event finger_motion() const;
    std::vector<SDL_Event> from_finger(const SDL_TouchFingerEvent& finger);
    std::vector<SDL_Event> from_stick(const SDL_ControllerAxisEvent& stick);
    std::vector<SDL_Event> from_pad(const SDL_Event& event);

    const Window& window_;
    KeyLayout layout_;
    std::optional<Finger> pointing_;
    std::vector<Finger> resting_;  ///< the others that are down, the latest last
    std::map<SDL_JoystickID, Owned<SDL_GameController, SDL_GameControllerClose>> pads_;
    std::array<SDL_Keycode, 2> leaning_{};  ///< the arrow that each axis of the stick holds
    bool is_watching_ = false;
    double last_poll_ = 0;
    std::optional<double> last_pad_use_;
};

}  // namespace tilewise
