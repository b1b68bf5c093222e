#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include <SDL_ttf.h>
#include <hb.h>

#include "game/graphics/text/face.h"
#include "solver/support/owned.h"

namespace tilewise::typesetting {
namespace {

using Picture = Owned<SDL_Surface, SDL_FreeSurface>;

std::uint8_t cover_at(const SDL_Surface& picture, int x, int y) {
    return static_cast<std::uint8_t>(static_cast<const Uint32*>(picture.pixels)[y * picture.pitch / 4 + x] >>
                                     24);
}

/// The box round the ink in the first so many columns.
SDL_Rect inked_part(const SDL_Surface& picture, int columns) {
    SDL_Point least{columns, picture.h};
    SDL_Point most{-1, -1};
    for (int y = 0; y < picture.h; ++y) {
        int left = 0;
        while (left < columns && cover_at(picture, left, y) == 0) ++left;
        if (left == columns) continue;
        int right = columns - 1;
        while (cover_at(picture, right, y) == 0) --right;
        least = {std::min(least.x, left), std::min(least.y, y)};
        most = {std::max(most.x, right), y};
    }
    if (most.y < 0) return {};
    return {least.x, least.y, most.x + 1 - least.x, most.y + 1 - least.y};
}

/// In pixels. SDL2_ttf's own bold is more than twice as heavy, and moves marks off their letters.
float added_weight(const Shaping& shaping) {
    return shaping.is_emboldened ? static_cast<float>(shaping.em) / 28 : 0;
}

/// Moves every right edge further right, by at most a pixel.
void thicken(Ink& ink, float pixels) {
    for (int y = 0; y < ink.box.h; ++y) {
        std::uint8_t* const row = &ink.cover[static_cast<std::size_t>(y) * ink.box.w];
        for (int x = ink.box.w - 1; x > 0; --x) {
            const int added = static_cast<int>(static_cast<float>(row[x - 1]) * pixels);
            row[x] = static_cast<std::uint8_t>(std::min(255, row[x] + added));
        }
    }
}

/// Only this calls SDL2_ttf.
class FileFace final : public Face {
public:
    FileFace() { TTF_Init(); }
    FileFace(const FileFace&) = delete;
    FileFace& operator=(const FileFace&) = delete;
    ~FileFace() override {
        TTF_CloseFont(font_);
        TTF_Quit();
    }

    bool open(const TypefaceFile& file) {
        SDL_RWops* stream = SDL_RWFromFile(reinterpret_cast<const char*>(file.path.u8string().c_str()), "rb");
        // FreeType reads a file in thousands of small pieces. Only the huge faces of Chinese and Japanese are
        // worth leaving on the disk.
        constexpr Sint64 most_in_memory = 2 << 20;
        if (stream != nullptr && SDL_RWsize(stream) <= most_in_memory) {
            std::size_t size = 0;
            bytes_.reset(static_cast<char*>(SDL_LoadFile_RW(stream, &size, 1)));
            stream = SDL_RWFromConstMem(bytes_.get(), static_cast<int>(size));
        }
        constexpr int trial_em = 500;
        font_ = TTF_OpenFontIndexRW(stream, 1, trial_em, file.index);
        if (font_ == nullptr) return false;
        // A face of bitmaps gives its largest for both sizes.
        const int height = TTF_FontHeight(font_);
        if (TTF_SetFontSize(font_, 2 * trial_em) != 0 || TTF_FontHeight(font_) == height) return false;
        // Letters that are put on whole pixels are spaced raggedly.
        TTF_SetFontHinting(font_, TTF_HINTING_LIGHT_SUBPIXEL);
        margin_ = has(' ') ? "  " : "";
        return true;
    }

    bool has(char32_t letter) const override { return TTF_GlyphIsProvided32(font_, letter) != 0; }

    int capital_height(int em) override {
        return (sizes_.contains(em) ? sizes_[em] : prepare({.em = em})).capital_height;
    }

    float advance(std::string_view letters, const Shaping& shaping) override {
        const float margin = prepare(shaping).margin;
        // Widths come rounded down, so several copies are measured together.
        constexpr int copies = 4;
        std::string row = margin_;
        for (int copy = 0; copy < copies; ++copy) row.append(letters).append(margin_);
        const float all_copies = width_of(row) + 0.5F - (copies + 1) * margin;
        return std::max(0.0F, all_copies / copies + added_weight(shaping));
    }

    Ink rasterise(std::string_view letters, const Shaping& shaping) override {
        const float margin = prepare(shaping).margin;
        const std::string spaced = margin_ + std::string(letters) + margin_;
        const Picture picture = picture_of(spaced);
        const SDL_Rect part = picture ? inked_part(*picture, picture->w) : SDL_Rect();
        if (part.h == 0) return {};

        const float weight = added_weight(shaping);
        const int passes = static_cast<int>(std::ceil(weight));
        Ink ink;
        ink.box = {part.x - static_cast<int>(std::lround(margin)),
                   part.y - baseline_in(*picture, spaced, shaping), part.w + passes, part.h};
        ink.cover.resize(static_cast<std::size_t>(ink.box.w) * ink.box.h);
        // Thin strokes that fall between pixels look faint without this.
        const int percent = shaping.em < 20 ? 115 : 100;
        for (int y = 0; y < part.h; ++y) {
            for (int x = 0; x < part.w; ++x) {
                const int cover = cover_at(*picture, part.x + x, part.y + y) * percent / 100;
                ink.cover[y * ink.box.w + x] = static_cast<std::uint8_t>(std::min(255, cover));
            }
        }
        for (int pass = 0; pass < passes; ++pass)
            thicken(ink, std::min(1.0F, weight - static_cast<float>(pass)));
        return ink;
    }

private:
    struct Size {
        float margin = 0;
        int capital_height = 0;
    };

    Picture picture_of(const std::string& letters) const {
        return Picture(TTF_RenderUTF8_Blended(font_, letters.c_str(), {255, 255, 255, 255}));
    }

    float width_of(const std::string& letters) const {
        int width = 0;
        TTF_SizeUTF8(font_, letters.c_str(), &width, nullptr);
        return static_cast<float>(width);
    }

    const Size& prepare(const Shaping& shaping) {
        std::array<char, 5> script{"Latn"};
        if (shaping.script != 0) hb_tag_to_string(shaping.script, script.data());
        TTF_SetFontScriptName(font_, script.data());
        TTF_SetFontDirection(font_, shaping.is_right_to_left ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
        if (shaping.em != em_) TTF_SetFontSize(font_, shaping.em);
        em_ = shaping.em;
        const auto [entry, is_new] = sizes_.try_emplace(em_);
        Size& size = entry->second;
        if (is_new) {
            constexpr std::size_t copies = 32;
            size.margin = width_of(std::string(copies * margin_.size(), ' ')) / copies;
            TTF_GlyphMetrics32(font_, 'H', nullptr, nullptr, nullptr, &size.capital_height, nullptr);
        }
        return size;
    }

    int baseline_in(const SDL_Surface& picture, const std::string& letters, const Shaping& shaping) const {
        const int usual = TTF_FontAscent(font_);
        if (picture.h <= TTF_FontHeight(font_)) return usual;
        // The picture has grown to hold tall or deep letters. A full stop at their left shows which way.
        int stop_right = 0;
        int stop_top = 0;
        TTF_GlyphMetrics32(font_, '.', nullptr, &stop_right, nullptr, &stop_top, nullptr);
        const Picture marked = picture_of(shaping.is_right_to_left ? letters + "." : "." + letters);
        const SDL_Rect stop = marked ? inked_part(*marked, std::min(stop_right, marked->w)) : SDL_Rect();
        return stop.h > 0 ? stop.y + stop_top : usual;
    }

    Owned<char, SDL_free> bytes_;
    TTF_Font* font_ = nullptr;
    /// SDL2_ttf tells only the box round a text's ink and pen. With these spaces on each side, that box
    /// starts and ends where the pen does.
    std::string margin_;
    int em_ = 0;
    std::map<int, Size> sizes_;
};

}  // namespace

std::unique_ptr<Face> open_face(const TypefaceFile& file) {
    if (std::error_code ignored; !std::filesystem::is_regular_file(file.path, ignored)) return nullptr;
    auto face = std::make_unique<FileFace>();
    return face->open(file) ? std::move(face) : nullptr;
}

}  // namespace tilewise::typesetting
