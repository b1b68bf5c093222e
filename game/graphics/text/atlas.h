#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include <SDL.h>
#include <imgui.h>

#include "game/graphics/text/face.h"
#include "solver/support/owned.h"

namespace tilewise::typesetting {

/// Where a word's ink is kept.
struct Sprite {
    SDL_Texture* texture = nullptr;  ///< null if there is no ink
    SDL_Rect box{};                  ///< as Ink's
    ImVec2 uv_least;
    ImVec2 uv_most;
    std::size_t edition = 0;
};

/// Packs ink into a few textures, white with alpha. When they hold too much, it starts a new edition.
class Atlas {
public:
    explicit Atlas(SDL_Renderer* renderer) : renderer_(renderer) {}

    Sprite add(const Ink& ink);
    bool holds(const Sprite& sprite) const { return sprite.edition == edition_; }
    /// It keeps its place in every edition, until clear().
    const Sprite& white_square();
    std::size_t pixels() const;

    /// Call these between frames.
    void trim();
    void clear();

private:
    /// A row of sprites of about one height.
    struct Shelf {
        int y;
        int height;
        int used_width;
    };
    struct Page {
        Owned<SDL_Texture, SDL_DestroyTexture> texture;
        SDL_Point size;
        std::vector<Shelf> shelves;

        std::optional<SDL_Point> take_room(SDL_Point room);
    };

    Sprite pack(const Ink& ink);
    static Sprite upload(const Page& page, SDL_Point corner, const Ink& ink);

    SDL_Renderer* renderer_;
    std::vector<Page> pages_;
    Sprite white_square_;
    std::size_t edition_ = 1;
    /// What the first frame of this edition needed.
    std::optional<std::size_t> first_pixels_;
};

}  // namespace tilewise::typesetting
