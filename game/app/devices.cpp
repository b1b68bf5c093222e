#include "game/app/devices.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace tilewise {
namespace {

struct PadKey {
    SDL_GameControllerButton button;
    SDL_Keycode key;
    Uint16 modifiers = KMOD_NONE;
};

constexpr auto pad_keys = std::to_array<PadKey>({
    {SDL_CONTROLLER_BUTTON_DPAD_UP, SDLK_UP},
    {SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDLK_DOWN},
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDLK_LEFT},
    {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDLK_RIGHT},
    {SDL_CONTROLLER_BUTTON_A, SDLK_RETURN},
    {SDL_CONTROLLER_BUTTON_B, SDLK_ESCAPE},
    {SDL_CONTROLLER_BUTTON_X, SDLK_h},
    {SDL_CONTROLLER_BUTTON_Y, SDLK_TAB},
    {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, SDLK_z, KMOD_LCTRL},
    {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, SDLK_y, KMOD_LCTRL},
    {SDL_CONTROLLER_BUTTON_START, SDLK_p},
    {SDL_CONTROLLER_BUTTON_BACK, SDLK_n},
});

SDL_Event key_event(SDL_Keycode key, bool down, Uint16 modifiers = KMOD_NONE) {
    return {.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                    .state = down ? Uint8{SDL_PRESSED} : Uint8{SDL_RELEASED},
                    .keysym = {.sym = key, .mod = down ? modifiers : Uint16{KMOD_NONE}}}};
}

}  // namespace

void Devices::watch_for_pads() {
    if (std::exchange(is_watching_, true)) return;
    // Left to itself, SDL asks an attached pad a thousand times a second, for as long as the loop waits.
    SDL_SetHint(SDL_HINT_AUTO_UPDATE_JOYSTICKS, "0");
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void Devices::poll_pads(double now) {
    if (!is_watching_) return;
    SDL_GameControllerUpdate();
    last_poll_ = now;
}

/// The system keeps a pad's presses until they are asked for, so a slow pace loses none.
std::optional<double> Devices::next_poll_at() const {
    constexpr double with_no_pad = 3;
    constexpr double at_rest = 1.0 / 20;
    constexpr double in_use = 1.0 / 60;
    constexpr double seconds_until_rest = 5;
    if (!is_watching_) return std::nullopt;
    if (pads_.empty()) return last_poll_ + with_no_pad;
    const bool is_in_use = last_pad_use_ && last_poll_ - *last_pad_use_ < seconds_until_rest;
    return last_poll_ + (is_in_use ? in_use : at_rest);
}

/// The latest finger is the pointer, so a palm that rests on the screen shuts nobody out.
std::vector<SDL_Event> Devices::from_finger(const SDL_TouchFingerEvent& finger) {
    if (SDL_GetTouchDeviceType(finger.touchId) > SDL_TOUCH_DEVICE_DIRECT) return {};  // a touch pad
    const SDL_Point size = window_.size_in_pixels();
    const auto x = static_cast<Sint32>(finger.x * static_cast<float>(size.x) / window_.pixels_per_unit());
    const auto y = static_cast<Sint32>(finger.y * static_cast<float>(size.y) / window_.pixels_per_unit());
    const auto button = [&](Uint32 type, Uint8 clicks) {
        return SDL_Event{.button = {.type = type,
                                    .which = SDL_TOUCH_MOUSEID,
                                    .button = SDL_BUTTON_LEFT,
                                    .clicks = clicks,
                                    .x = x,
                                    .y = y}};
    };
    const auto is_this_finger = [&](const Finger& each) { return each.id == finger.fingerId; };
    const bool is_pointing = pointing_ && is_this_finger(*pointing_);
    if (finger.type == SDL_FINGERMOTION) {
        const auto resting = std::ranges::find_if(resting_, is_this_finger);
        if (resting != resting_.end()) resting->at = {x, y};
        if (is_pointing) pointing_->at = {x, y};
        if (!pointing_) return {};
        return {finger_motion()};
    }
    std::erase_if(resting_, is_this_finger);
    if (finger.type == SDL_FINGERUP) {
        if (!is_pointing) return {};
        pointing_.reset();
        return {button(SDL_MOUSEBUTTONUP, 1)};
    }
    std::vector<SDL_Event> events;
    if (pointing_) events.push_back(button(SDL_MOUSEBUTTONUP, 0));
    if (pointing_ && !is_pointing) resting_.push_back(*pointing_);
    pointing_ = Finger{finger.fingerId, {x, y}};
    events.push_back(button(SDL_MOUSEBUTTONDOWN, 1));
    if (!resting_.empty()) events.push_back(finger_motion());
    return events;
}

/// Nothing reads a finger's relative motion, so those fields hold the way to the finger before it.
SDL_Event Devices::finger_motion() const {
    const SDL_Point at = pointing_->at;
    const SDL_Point other = resting_.empty() ? at : resting_.back().at;
    return {.motion = {.type = SDL_MOUSEMOTION,
                       .which = SDL_TOUCH_MOUSEID,
                       .x = at.x,
                       .y = at.y,
                       .xrel = other.x - at.x,
                       .yrel = other.y - at.y}};
}

std::optional<SDL_Point> Devices::other_finger_in(const SDL_MouseMotionEvent& motion) {
    if (motion.which != SDL_TOUCH_MOUSEID || (motion.xrel == 0 && motion.yrel == 0)) return std::nullopt;
    return SDL_Point{motion.x + motion.xrel, motion.y + motion.yrel};
}

std::vector<SDL_Event> Devices::from_stick(const SDL_ControllerAxisEvent& stick) {
    // Letting go takes less of a lean than taking hold, so that a trembling thumb presses once.
    constexpr int takes_hold = 22'000;
    constexpr int lets_go = 12'000;
    constexpr std::array<std::array<SDL_Keycode, 2>, 2> arrows{
        {{SDLK_LEFT, SDLK_RIGHT}, {SDLK_UP, SDLK_DOWN}}};
    if (stick.axis > SDL_CONTROLLER_AXIS_LEFTY) return {};
    SDL_Keycode& held = leaning_.at(stick.axis);
    const SDL_Keycode toward = arrows.at(stick.axis)[stick.value > 0 ? 1 : 0];
    std::vector<SDL_Event> keys;
    if (held != 0 && (held != toward || std::abs(stick.value) < lets_go))
        keys.push_back(key_event(std::exchange(held, 0), false));
    if (held == 0 && std::abs(stick.value) > takes_hold) {
        held = toward;
        keys.push_back(key_event(held, true));
    }
    return keys;
}

std::vector<SDL_Event> Devices::from_pad(const SDL_Event& event) {
    switch (event.type) {
        case SDL_CONTROLLERAXISMOTION: return from_stick(event.caxis);
        case SDL_CONTROLLERBUTTONDOWN:
        case SDL_CONTROLLERBUTTONUP:
            for (const PadKey& each : pad_keys) {
                if (each.button == event.cbutton.button)
                    return {key_event(each.key, event.type == SDL_CONTROLLERBUTTONDOWN, each.modifiers)};
            }
            return {};
        case SDL_CONTROLLERDEVICEADDED:
            if (SDL_GameController* const pad = SDL_GameControllerOpen(event.cdevice.which))
                pads_[SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(pad))].reset(pad);
            return {};
        case SDL_CONTROLLERDEVICEREMOVED: pads_.erase(event.cdevice.which); return {};
        default: return {};
    }
}

std::vector<SDL_Event> Devices::translate(const SDL_Event& event) {
    // SDL numbers all the events of joysticks and pads between these two.
    if (event.type >= SDL_JOYAXISMOTION && event.type < SDL_FINGERDOWN) {
        std::vector<SDL_Event> keys = from_pad(event);
        if (!keys.empty()) last_pad_use_ = last_poll_;
        return keys;
    }
    switch (event.type) {
        case SDL_FINGERDOWN:
        case SDL_FINGERMOTION:
        case SDL_FINGERUP: return from_finger(event.tfinger);
        case SDL_KEYDOWN:
        case SDL_KEYUP: {
            SDL_Event key = event;
            key.key.keysym = normalised(event.key.keysym, layout_);
            return {key};
        }
        default: return {event};
    }
}

}  // namespace tilewise
