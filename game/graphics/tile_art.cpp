#include "game/graphics/tile_art.h"

#include <algorithm>
#include <cmath>

namespace tilewise {
namespace {

using Surface = Owned<SDL_Surface, SDL_FreeSurface>;

Surface clear_surface(int width, int height) {
    Surface surface(SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ABGR8888));
    SDL_FillRect(surface.get(), nullptr, 0x00ffffff);
    return surface;
}

}  // namespace

SDL_Texture* TileArt::rounded_square(int side, int radius) {
    auto& texture = squares_[{side, radius}];
    if (texture) return texture.get();
    const Surface surface = clear_surface(side, side);
    SDL_FillRect(surface.get(), nullptr, 0xffffffff);
    auto* const pixels = static_cast<Uint32*>(surface->pixels);
    for (int y = 0; y < radius; ++y) {
        for (int x = 0; x < radius; ++x) {
            const double from_centre = std::hypot(radius - x - 0.5, radius - y - 0.5);
            const auto alpha = static_cast<Uint32>(255 * std::clamp(radius + 0.5 - from_centre, 0.0, 1.0));
            for (const int row : {y, side - 1 - y}) {
                for (const int column : {x, side - 1 - x})
                    pixels[row * surface->pitch / 4 + column] = alpha << 24 | 0xffffff;
            }
        }
    }
    texture = texture_from(renderer_, surface->format->format, {surface->w, surface->h}, surface->pixels);
    return texture.get();
}

void TileArt::trim() {
    constexpr std::size_t most_kept = 32;
    if (squares_.size() > most_kept) clear();
}

void TileArt::clear() {
    squares_.clear();
}

}  // namespace tilewise
