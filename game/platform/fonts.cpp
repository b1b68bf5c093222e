#include "game/platform/fonts.h"

#include <cmath>
#include <stdexcept>

#include "game/platform/imgui_host.h"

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

/// Latin with its accents; dashes, quotes and the ellipsis; arrows; minus; at most and at least; infinity.
constexpr std::array<ImWchar, 15> glyph_ranges{0x20,   0x17F,  0x2013, 0x2026, 0x2190, 0x2193, 0x2212, 0x2212,
                                               0x2264, 0x2265, 0x221E, 0x221E, 0x2713, 0x2713, 0};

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

void Fonts::set_scale(float scale, float enlargement) {
    if (scale == scale_ && enlargement == enlargement_) return;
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
                                          glyph_ranges.data());
    };
    for (std::size_t i = 0; i < styles.size(); ++i) {
        compact_[i] = add(styles[i], 1);
        fonts_[i] = enlargement > 1 && styles[i].em < 20 ? add(styles[i], enlargement) : compact_[i];
    }
    ImGui::GetIO().FontDefault = (*this)[Font::body];
    ImGuiHost::reload_textures();
}

}  // namespace tilewise
