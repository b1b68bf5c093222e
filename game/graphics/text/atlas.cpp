#include "game/graphics/text/atlas.h"

#include <algorithm>
#include <bit>

namespace tilewise::typesetting {
namespace {

constexpr int page_side = 1024;
/// Clear pixels round each sprite, so that no renderer's rounding shows a neighbour.
constexpr int sprite_border = 1;

/// SDL's software renderer turns texture coordinates back into pixels, which is exact for powers of two.
int page_length_for(int length) {
    return static_cast<int>(std::bit_ceil(static_cast<unsigned>(length)));
}

}  // namespace

std::optional<SDL_Point> Atlas::Page::take_room(SDL_Point room) {
    if (room.x > size.x) return std::nullopt;
    for (Shelf& shelf : shelves) {
        const bool suits = room.y <= shelf.height && shelf.height <= room.y * 3 / 2 + 4;
        if (!suits || shelf.used_width + room.x > size.x) continue;
        shelf.used_width += room.x;
        return SDL_Point{shelf.used_width - room.x, shelf.y};
    }
    const int top = shelves.empty() ? 0 : shelves.back().y + shelves.back().height;
    if (top + room.y > size.y) return std::nullopt;
    shelves.push_back({top, std::min(room.y + room.y / 8, size.y - top), room.x});
    return SDL_Point{0, top};
}

Sprite Atlas::upload(const Page& page, SDL_Point corner, const Ink& ink) {
    const SDL_Rect room{corner.x, corner.y, ink.box.w + 2 * sprite_border, ink.box.h + 2 * sprite_border};
    constexpr Uint32 white = 0xffffff;
    std::vector<Uint32> pixels(static_cast<std::size_t>(room.w) * room.h, white);
    for (int y = 0; y < ink.box.h; ++y) {
        Uint32* const row = &pixels[(y + sprite_border) * room.w + sprite_border];
        for (int x = 0; x < ink.box.w; ++x) row[x] |= Uint32{ink.cover[y * ink.box.w + x]} << 24;
    }
    SDL_UpdateTexture(page.texture.get(), &room, pixels.data(), 4 * room.w);
    const auto uv = [&](int x, int y) {
        return ImVec2{static_cast<float>(corner.x + sprite_border + x) / static_cast<float>(page.size.x),
                      static_cast<float>(corner.y + sprite_border + y) / static_cast<float>(page.size.y)};
    };
    return {page.texture.get(), ink.box, uv(0, 0), uv(ink.box.w, ink.box.h)};
}

Sprite Atlas::pack(const Ink& ink) {
    if (ink.cover.empty()) return {};
    const SDL_Point room{ink.box.w + 2 * sprite_border, ink.box.h + 2 * sprite_border};
    for (Page& page : pages_) {
        if (const auto corner = page.take_room(room)) return upload(page, *corner, ink);
    }
    Page page{.size = {page_side, page_side}};
    if (room.x > page_side || room.y > page_side)
        page.size = {page_length_for(room.x), page_length_for(room.y)};
    page.texture.reset(SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC,
                                         page.size.x, page.size.y));
    if (!page.texture) return {};
    SDL_SetTextureBlendMode(page.texture.get(), SDL_BLENDMODE_BLEND);
    SDL_SetTextureScaleMode(page.texture.get(), SDL_ScaleModeNearest);
    const SDL_Point corner = *page.take_room(room);
    return upload(pages_.emplace_back(std::move(page)), corner, ink);
}

const Sprite& Atlas::white_square() {
    constexpr int side = 4;
    if (pages_.empty())
        white_square_ = pack({{0, 0, side, side}, std::vector<std::uint8_t>(side * side, 255)});
    return white_square_;
}

Sprite Atlas::add(const Ink& ink) {
    white_square();  // so that it has the first shelf of the first page
    Sprite sprite = pack(ink);
    sprite.edition = edition_;
    return sprite;
}

std::size_t Atlas::pixels() const {
    std::size_t sum = 0;
    for (const Page& page : pages_) sum += static_cast<std::size_t>(page.size.x) * page.size.y;
    return sum;
}

void Atlas::trim() {
    if (!first_pixels_) first_pixels_ = pixels();
    // A screen that needs much must not be rasterised again in every frame.
    constexpr std::size_t spare_pixels = std::size_t{3} * page_side * page_side;
    if (pixels() <= *first_pixels_ + spare_pixels) return;
    pages_.resize(1);
    pages_.front().shelves.resize(1);
    ++edition_;
    first_pixels_.reset();
}

void Atlas::clear() {
    pages_.clear();
    ++edition_;
    first_pixels_.reset();
}

}  // namespace tilewise::typesetting
