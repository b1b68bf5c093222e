#pragma once

#include <map>

#include "game/graphics/window.h"

namespace tilewise {

/// White textures for tiles, made at the exact pixel size at which they are drawn.
class TileArt {
public:
    explicit TileArt(SDL_Renderer* renderer) : renderer_(renderer) {}

    SDL_Texture* rounded_square(int side, int radius);

    /// Call between frames: trim() after resizing has left many sizes behind, clear() when they are lost.
    void trim();
    void clear() { squares_.clear(); }

private:
    SDL_Renderer* renderer_;
    std::map<std::pair<int, int>, Owned<SDL_Texture, SDL_DestroyTexture>> squares_;
};

}  // namespace tilewise
