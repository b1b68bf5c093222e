#pragma once

#include <string>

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

SDL_Event event_for(const PagePointer& pointer);
SDL_Event event_for(const PageKey& key);

}  // namespace tilewise
