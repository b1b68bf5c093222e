#include "game/graphics/tile_art.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <vector>

namespace tilewise {

SDL_Texture* TileArt::rounded_square(int side, int radius) {
    assert(0 <= side && radius <= side);
    auto& texture = squares_[{side, radius}];
    if (texture) return texture.get();
    std::vector<Uint32> pixels(static_cast<std::size_t>(side) * side, 0xffffffff);
    for (int y = 0; y < radius; ++y) {
        for (int x = 0; x < radius; ++x) {
            const double from_centre = std::hypot(radius - x - 0.5, radius - y - 0.5);
            const auto alpha = static_cast<Uint32>(255 * std::clamp(radius + 0.5 - from_centre, 0.0, 1.0));
            for (const int row : {y, side - 1 - y}) {
                for (const int column : {x, side - 1 - x})
                    pixels[row * side + column] = alpha << 24 | 0xffffff;
            }
        }
    }
    texture = texture_from(renderer_, SDL_PIXELFORMAT_ABGR8888, {side, side}, pixels.data());
    return texture.get();
}

void TileArt::trim() {
    constexpr std::size_t most_kept = 32;
    if (squares_.size() > most_kept) clear();
}

}  // namespace tilewise
