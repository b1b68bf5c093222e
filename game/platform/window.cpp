#include "game/platform/window.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include <SDL_ttf.h>

namespace tilewise {
namespace {

constexpr SDL_Point smallest{800, 600};
constexpr SDL_Point usual{1280, 800};

void require(bool succeeded) {
    if (!succeeded) throw std::runtime_error(std::string("cannot open a window: ") + SDL_GetError());
}

/// The usual size, grown on a screen of many pixels and shrunk on a small one.
SDL_Point first_size() {
    SDL_Rect screen{0, 0, usual.x, usual.y};
    SDL_GetDisplayUsableBounds(0, &screen);
    const int times = std::max(1, std::min(screen.w / 1920, screen.h / 1000));
    return {std::min(usual.x * times, screen.w), std::min(usual.y * times, screen.h)};
}

}  // namespace

Window::Libraries::Libraries() {
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    // Capturing the mouse can stop touch input after the first tap on Linux.
    SDL_SetHint(SDL_HINT_MOUSE_AUTO_CAPTURE, "0");
    // Devices makes a pointer of the right finger, and the front says whether closing the window quits.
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
    const SDL_Point size = first_size();
    const Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN |
                         (fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    window_.reset(
        SDL_CreateWindow("Tilewise", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y, flags));
    require(window_ != nullptr);
    renderer_.reset(SDL_CreateRenderer(window_.get(), -1, 0));
    require(renderer_ != nullptr);
    SDL_SetWindowMinimumSize(window_.get(), smallest.x, smallest.y);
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

bool Window::is_minimised() const {
    return (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_MINIMIZED) != 0;
}

void Window::set_title(const std::string& title) {
    if (title != SDL_GetWindowTitle(window_.get())) SDL_SetWindowTitle(window_.get(), title.c_str());
}

void Window::toggle_fullscreen() {
    const bool is_full = (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_FULLSCREEN) != 0;
    SDL_SetWindowFullscreen(window_.get(), is_full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

void Window::wait(std::optional<double> seconds) {
    SDL_WaitEventTimeout(nullptr, seconds ? static_cast<int>(std::ceil(std::max(*seconds, 0.0) * 1000)) : -1);
}

void Window::wake() {
    SDL_Event event{.type = SDL_USEREVENT};
    SDL_PushEvent(&event);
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

std::string clipboard_text() {
    return Owned<char, SDL_free>(SDL_GetClipboardText()).get();
}

}  // namespace tilewise
