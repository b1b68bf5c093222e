#pragma once

#include <memory>
#include <string>

#include <SDL.h>

#include "solver/support/owned.h"

namespace tilewise {

/// What the system draws round a window.
struct Borders {
    int top = 0;
    int left = 0;
    int bottom = 0;
    int right = 0;
};

/// The usual size, grown on a screen of many pixels, and with its borders inside what docks and panels leave.
SDL_Rect first_window_place(SDL_Rect screen, SDL_Rect usable, Borders borders = {});

/// SDL, the window and its renderer. Throws std::runtime_error if there is no display.
class Window {
public:
    explicit Window(bool fullscreen);

    SDL_Renderer* renderer() const { return renderer_.get(); }
    SDL_Point size_in_pixels() const;

    /// Events count in window units, which on a dense screen are larger than pixels.
    float pixels_per_unit() const;
    bool is_minimised() const { return (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_MINIMIZED) != 0; }

    void set_title(const std::string& title);
    void resize(SDL_Point size) { SDL_SetWindowSize(window_.get(), size.x, size.y); }
    void toggle_fullscreen();
    /// Only while a field has the keyboard, since an input method would swallow the game's keys.
    void set_text_input(bool is_on);

private:
    struct Libraries {
        Libraries();
        ~Libraries();
    };

    Libraries libraries_;
    bool takes_text_ = false;
    Owned<SDL_Window, SDL_DestroyWindow> window_;
    Owned<SDL_Renderer, SDL_DestroyRenderer> renderer_;
};

/// A smoothly scaled texture, from tightly packed rows of 4 bytes to a pixel.
Owned<SDL_Texture, SDL_DestroyTexture> texture_from(SDL_Renderer* renderer, Uint32 format, SDL_Point size,
                                                    const void* pixels);

}  // namespace tilewise
