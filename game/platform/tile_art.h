#pragma once

#include <array>
#include <map>
#include <string>

#include "game/graphics/window.h"

namespace tilewise {

/// White textures for tiles and their numbers, made at the exact pixel size at which they are drawn.
class TileArt {
public:
    struct Digits {
        Owned<SDL_Texture, SDL_DestroyTexture> texture;  ///< 0 to 9 side by side, in slots of equal width
        int slot_width = 0;
        int height = 0;
        int middle = 0;  ///< from the top to the middle of a digit
        std::array<int, 10> advance{};
    };

    TileArt(SDL_Renderer* renderer, const std::string& typeface) : renderer_(renderer), typeface_(typeface) {}

    SDL_Texture* rounded_square(int side, int radius);
    const Digits& digits(int em_pixels);

    /// Call between frames: trim() after resizing has left many sizes behind, clear() when they are lost.
    void trim();
    void clear();

private:
    SDL_Renderer* renderer_;
    const std::string& typeface_;
    std::map<std::pair<int, int>, Owned<SDL_Texture, SDL_DestroyTexture>> squares_;
    std::map<int, Digits> digits_;
};

}  // namespace tilewise
