#pragma once

#include <string>
#include <string_view>

#include <SDL.h>

/// The page's input as SDL's events. The page takes input itself, because the elements that mirror the
/// controls lie over SDL's canvas.
namespace tilewise {

struct PagePointer {
    std::string action;  ///< down, move, up, cancel or leave
    int id = 0;
    bool is_finger = false;
    float x = 0;  ///< as SDL has it: a finger's in shares of the canvas, and the mouse's in CSS pixels
    float y = 0;
    double stamp = 0;  ///< in the page's milliseconds
};

/// As a KeyboardEvent has them.
struct PageKey {
    std::string key;
    std::string code;
    bool is_down = false;
    bool is_repeat = false;
    bool with_control = false;
    bool with_shift = false;
    double stamp = 0;
};

/// SDL's name for a key, from the page's.
inline std::string sdl_name(std::string_view name) {
    if (name == "Enter") return "Return";
    if (name == " ") return "Space";
    for (const std::string_view kind : {"Arrow", "Key", "Digit"}) {
        if (name.starts_with(kind)) name.remove_prefix(kind.size());
    }
    return std::string(name);
}

inline SDL_Event finger_event(const PagePointer& pointer) {
    Uint32 type = SDL_FINGERUP;
    if (pointer.action == "down") type = SDL_FINGERDOWN;
    if (pointer.action == "move") type = SDL_FINGERMOTION;
    return {.tfinger = {.type = type, .fingerId = pointer.id, .x = pointer.x, .y = pointer.y}};
}

inline SDL_Event event_for(const PagePointer& pointer) {
    if (pointer.is_finger) return finger_event(pointer);
    if (pointer.action == "leave")
        return {.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_LEAVE}};
    const auto x = static_cast<Sint32>(pointer.x);
    const auto y = static_cast<Sint32>(pointer.y);
    if (pointer.action == "move") return {.motion = {.type = SDL_MOUSEMOTION, .x = x, .y = y}};
    return {.button = {.type = pointer.action == "down" ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                       .button = SDL_BUTTON_LEFT,
                       .clicks = pointer.action == "cancel" ? Uint8{0} : Uint8{1},
                       .x = x,
                       .y = y}};
}

inline SDL_Event event_for(const PageKey& key) {
    const int modifiers =
        (key.with_control ? KMOD_LCTRL : KMOD_NONE) | (key.with_shift ? KMOD_LSHIFT : KMOD_NONE);
    return {.key = {.type = key.is_down ? SDL_KEYDOWN : SDL_KEYUP,
                    .state = key.is_down ? Uint8{SDL_PRESSED} : Uint8{SDL_RELEASED},
                    .repeat = key.is_repeat ? Uint8{1} : Uint8{0},
                    .keysym = {.scancode = SDL_GetScancodeFromName(sdl_name(key.code).c_str()),
                               .sym = SDL_GetKeyFromName(sdl_name(key.key).c_str()),
                               .mod = static_cast<Uint16>(modifiers)}}};
}

}  // namespace tilewise
