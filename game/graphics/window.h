#pragma once

#include <memory>
#include <string>

#include <SDL.h>

#include "solver/support/owned.h"

namespace tilewise {

/// The usual size, grown on a screen of many pixels, and shrunk to fit what docks and panels leave of it.
SDL_Point first_window_size(SDL_Rect screen, SDL_Rect usable);

/// SDL, the window and its renderer. Throws std::runtime_error if there is no display.
class Window {
public:
    explicit Window(bool fullscreen);

    SDL_Renderer* renderer() const { return renderer_.get(); }
    SDL_Point size_in_pixels() const;

    /// Events count in window units, which on a dense screen are larger than pixels.
    float pixels_per_unit() const;
    bool is_minimised() const;

    void set_title(const std::string& title);
    void resize(SDL_Point size);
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
