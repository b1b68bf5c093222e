#include "game/graphics/pictures/paper.h"

namespace tilewise {

bool is_opaque(const Pixels& pixels) {
    for (std::size_t alpha = 3; alpha < pixels.rgba.size(); alpha += 4) {
        if (pixels.rgba[alpha] != 255) return false;
    }
    return true;
}

Pixels on_paper(Pixels pixels) {
    for (std::size_t first = 0; first < pixels.rgba.size(); first += 4) {
        std::uint8_t* const pixel = &pixels.rgba[first];
        const int alpha = pixel[3];
        if (alpha == 255) continue;
        for (std::size_t channel = 0; channel < paper.size(); ++channel)
            pixel[channel] = static_cast<std::uint8_t>(
                (pixel[channel] * alpha + paper[channel] * (255 - alpha) + 127) / 255);
        pixel[3] = 255;
    }
    return pixels;
}

}  // namespace tilewise
