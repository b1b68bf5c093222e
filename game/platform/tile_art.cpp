#include "game/platform/tile_art.h"

#include <algorithm>
#include <cmath>

#include <SDL_ttf.h>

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

const TileArt::Digits& TileArt::digits(int em_pixels) {
    Digits& digits = digits_[em_pixels];
    if (digits.texture) return digits;
    SDL_RWops* const file = SDL_RWFromConstMem(typeface_.data(), static_cast<int>(typeface_.size()));
    const Owned<TTF_Font, TTF_CloseFont> font(TTF_OpenFontRW(file, 1, em_pixels));
    if (!font) return digits;
    TTF_SetFontHinting(font.get(), TTF_HINTING_LIGHT);
    int digit_top = 0;
    TTF_GlyphMetrics(font.get(), '1', nullptr, nullptr, nullptr, &digit_top, nullptr);
    digits.slot_width = em_pixels * 3 / 4 + 2;
    digits.height = TTF_FontHeight(font.get());
    digits.middle = TTF_FontAscent(font.get()) - digit_top / 2;
    const Surface strip = clear_surface(10 * digits.slot_width, digits.height);
    for (int digit = 0; digit < 10; ++digit) {
        const auto letter = static_cast<Uint16>('0' + digit);
        TTF_GlyphMetrics(font.get(), letter, nullptr, nullptr, nullptr, nullptr, &digits.advance[digit]);
        const Surface glyph(TTF_RenderGlyph_Blended(font.get(), letter, {255, 255, 255, 255}));
        SDL_SetSurfaceBlendMode(glyph.get(), SDL_BLENDMODE_NONE);
        SDL_Rect slot{digit * digits.slot_width, 0, 0, 0};
        SDL_BlitSurface(glyph.get(), nullptr, strip.get(), &slot);
    }
    digits.texture = texture_from(renderer_, strip->format->format, {strip->w, strip->h}, strip->pixels);
    return digits;
}

void TileArt::trim() {
    constexpr std::size_t most_kept = 32;
    if (squares_.size() + digits_.size() > most_kept) clear();
}

void TileArt::clear() {
    squares_.clear();
    digits_.clear();
}

}  // namespace tilewise
