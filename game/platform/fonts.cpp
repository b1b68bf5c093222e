#include "game/platform/fonts.h"

#include <cmath>
#include <stdexcept>

#include <imgui_internal.h>

#include "game/graphics/imgui_backend.h"

namespace tilewise {
namespace {

struct Style {
    float em;
    bool bold;
};

/// In the order of Font.
constexpr std::array<Style, 8> styles{{{13, false},
                                       {13, true},
                                       {14.5F, false},
                                       {15, true},
                                       {16.5F, false},
                                       {17, true},
                                       {24, true},
                                       {30, true}}};

/// First and last of each run, ended by 0. Leaving out the first run leaves out the accents.
constexpr std::array<ImWchar, 23> glyph_ranges{u'\u00a0', u'ſ', u' ', u'~', u'²', u'²', u'µ', u'·',
                                               u'×',      u'×', u'–', u'…', u'←', u'↓', u'−', u'−',
                                               u'≤',      u'≥', u'∞', u'∞', u'✓', u'✓', 0};

/// ImGui sizes a font by its line, which for Inter is this many ems.
constexpr float line_in_ems = 1.21F;

std::string read_file(const std::filesystem::path& file) {
    std::size_t size = 0;
    const Owned<char, SDL_free> bytes(static_cast<char*>(SDL_LoadFile(file.c_str(), &size)));
    if (!bytes) throw std::runtime_error("cannot read the typeface " + file.string());
    return {bytes.get(), size};
}

}  // namespace

Fonts::Fonts(const std::filesystem::path& folder)
    : regular_(read_file(folder / "Inter-Regular.otf")), bold_(read_file(folder / "Inter-SemiBold.otf")) {}

void Fonts::expect(std::string_view words) {
    while (!wants_accents_ && !words.empty()) {
        unsigned letter = 0;
        words.remove_prefix(ImTextCharFromUtf8(&letter, words.data(), words.data() + words.size()));
        wants_accents_ =
            letter > '~' && fonts_[0]->FindGlyphNoFallback(static_cast<ImWchar>(letter)) == nullptr;
    }
}

void Fonts::set_scale(float scale, float enlargement) {
    if (scale == scale_ && enlargement == enlargement_ && !is_stale()) return;
    has_accents_ = wants_accents_;
    enlargement_ = enlargement;
    scale_ = scale;
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.Clear();
    const auto add = [&](const Style& style, float times) {
        const float pixels = std::round(style.em * line_in_ems * scale * times);
        ImFontConfig config;
        config.FontDataOwnedByAtlas = false;
        config.OversampleH = pixels < 24 ? 2 : 1;
        config.PixelSnapH = pixels >= 24;
        config.RasterizerMultiply = pixels < 24 ? 1.15F : 1;
        std::string& file = style.bold ? bold_ : regular_;
        return atlas.AddFontFromMemoryTTF(file.data(), static_cast<int>(file.size()), pixels, &config,
                                          &glyph_ranges[has_accents_ ? 0 : 2]);
    };
    for (std::size_t i = 0; i < styles.size(); ++i) {
        compact_[i] = add(styles[i], 1);
        fonts_[i] = enlargement > 1 && styles[i].em < 20 ? add(styles[i], enlargement) : compact_[i];
    }
    ImGui::GetIO().FontDefault = (*this)[Font::body];
    ImGuiBackend::reload_textures();
}

}  // namespace tilewise
