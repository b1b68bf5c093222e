#include "game/graphics/window.h"

#include <algorithm>
#include <stdexcept>
#include <string_view>
#include <utility>

#include <SDL_ttf.h>

namespace tilewise {
namespace {

constexpr SDL_Point smallest{320, 320};
constexpr SDL_Point usual{1280, 800};

void require(bool succeeded) {
    if (!succeeded) throw std::runtime_error(std::string("cannot open a window: ") + SDL_GetError());
}

}  // namespace

SDL_Rect first_window_place(SDL_Rect screen, SDL_Rect usable, Borders borders) {
    const int times = std::max(1, std::min(screen.w / 1920, screen.h / 1000));
    const SDL_Rect room{usable.x + borders.left, usable.y + borders.top,
                        usable.w - borders.left - borders.right, usable.h - borders.top - borders.bottom};
    const SDL_Point size{std::min(usual.x * times, room.w), std::min(usual.y * times, room.h)};
    return {room.x + (room.w - size.x) / 2, room.y + (room.h - size.y) / 2, size.x, size.y};
}

Window::Libraries::Libraries() {
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    // Capturing the mouse can stop touch input after the first tap on Linux.
    SDL_SetHint(SDL_HINT_MOUSE_AUTO_CAPTURE, "0");
    // Devices makes a pointer of the right finger, and the window's content says whether closing the window
    // quits.
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    SDL_SetHint(SDL_HINT_QUIT_ON_LAST_WINDOW_CLOSE, "0");
    require(SDL_Init(SDL_INIT_VIDEO) == 0 && TTF_Init() == 0);
    // With no display SDL falls back on a driver that shows nothing, and the game would seem to hang.
    if (std::string_view(SDL_GetCurrentVideoDriver()) == "offscreen" &&
        SDL_GetHint(SDL_HINT_VIDEODRIVER) == nullptr) {
        throw std::runtime_error("cannot open a window: there is no display");
    }
}

Window::Libraries::~Libraries() {
    TTF_Quit();
    SDL_Quit();
}

Window::Window(bool fullscreen) {
    SDL_Rect screen{0, 0, usual.x, usual.y};
    SDL_GetDisplayBounds(0, &screen);
    SDL_Rect usable = screen;
    SDL_GetDisplayUsableBounds(0, &usable);
    SDL_Rect place = first_window_place(screen, usable);
    const Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN |
                         (fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    window_.reset(SDL_CreateWindow("Tilewise", place.x, place.y, place.w, place.h, flags));
    require(window_ != nullptr);
    // Where they cannot be told yet, the system moves the window to fit them.
    if (Borders borders; !fullscreen && SDL_GetWindowBordersSize(window_.get(), &borders.top, &borders.left,
                                                                 &borders.bottom, &borders.right) == 0) {
        place = first_window_place(screen, usable, borders);
        resize({place.w, place.h});
        SDL_SetWindowPosition(window_.get(), place.x, place.y);
    }
    renderer_.reset(SDL_CreateRenderer(window_.get(), -1, 0));
    require(renderer_ != nullptr);
    SDL_SetWindowMinimumSize(window_.get(), smallest.x, smallest.y);
    SDL_StopTextInput();  // SDL begins with it on, and an input method would swallow the game's keys
    SDL_ShowWindow(window_.get());
}

SDL_Point Window::size_in_pixels() const {
    SDL_Point size{};
    SDL_GetRendererOutputSize(renderer(), &size.x, &size.y);
    return size;
}

float Window::pixels_per_unit() const {
    int width = 0;
    SDL_GetWindowSize(window_.get(), &width, nullptr);
    return static_cast<float>(size_in_pixels().x) / static_cast<float>(std::max(width, 1));
}

void Window::set_title(const std::string& title) {
    if (title != SDL_GetWindowTitle(window_.get())) SDL_SetWindowTitle(window_.get(), title.c_str());
}

void Window::set_text_input(bool is_on) {
    if (std::exchange(takes_text_, is_on) == is_on) return;
    if (is_on) {
        SDL_StartTextInput();
    } else {
        SDL_StopTextInput();
    }
}

void Window::toggle_fullscreen() {
    const bool is_full = (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_FULLSCREEN) != 0;
    SDL_SetWindowFullscreen(window_.get(), is_full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

Owned<SDL_Texture, SDL_DestroyTexture> texture_from(SDL_Renderer* renderer, Uint32 format, SDL_Point size,
                                                    const void* pixels) {
    Owned<SDL_Texture, SDL_DestroyTexture> texture(
        SDL_CreateTexture(renderer, format, SDL_TEXTUREACCESS_STATIC, size.x, size.y));
    SDL_UpdateTexture(texture.get(), nullptr, pixels, 4 * size.x);
    SDL_SetTextureBlendMode(texture.get(), SDL_BLENDMODE_BLEND);
    SDL_SetTextureScaleMode(texture.get(), SDL_ScaleModeLinear);
    return texture;
}

}  // namespace tilewise
