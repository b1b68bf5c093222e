#include "game/ui/kit/theme.h"

#include <algorithm>
#include <cmath>

#include "solver/puzzle/size.h"

namespace tilewise::ui {

const Theme& theme_of(ThemeId id) {
    static constexpr Theme dark;
    static constexpr Theme light{
        .background = rgb(0xf1eee6),
        .well = rgb(0xdcd7c9),
        .card = rgb(0xffffff),
        .control = rgb(0xe6e2d7),
        .line = rgb(0xd2cdbf),
        .text = rgb(0x1f2430),
        .muted = rgb(0x565d6e),
        .accent = rgb(0xa84f00),
        .on_accent = rgb(0xffffff),
        .good = rgb(0x0b6e4d),
        .bad = rgb(0xb82a2a),
        .open = rgb(0x1f58bd),
        .tile = {rgb(0xfffdf7), rgb(0xbdb5a0), rgb(0x252a34)},
        .tile_at_home = {rgb(0x2f8069), rgb(0x215c4c), rgb(0xffffff)},
        .series = {rgb(0x6946d8), rgb(0x1852af), rgb(0x003e43), rgb(0xc1157e), rgb(0xa02534), rgb(0x666b00),
                   rgb(0x653a00), rgb(0x4a566c), rgb(0x550077), rgb(0x8800ff)},
        .selection = 0.24F};
    static constexpr Theme high_contrast{.background = rgb(0x000000),
                                         .well = rgb(0x000000),
                                         .card = rgb(0x000000),
                                         .control = rgb(0x262626),
                                         .line = rgb(0x8a8a8a),
                                         .text = rgb(0xffffff),
                                         .muted = rgb(0xe0e0e0),
                                         .accent = rgb(0xffdd00),
                                         .on_accent = rgb(0x000000),
                                         .good = rgb(0x3dffb0),
                                         .bad = rgb(0xff9a9a),
                                         .open = rgb(0x8fc2ff),
                                         .tile = {rgb(0xffffff), rgb(0xb0b0b0), rgb(0x000000)},
                                         .tile_at_home = {rgb(0x005c42), rgb(0x3dffb0), rgb(0xffffff)},
                                         .has_outlines = true};
    return id == ThemeId::dark ? dark : id == ThemeId::light ? light : high_contrast;
}

TileColours band_colours(int band) {
    // Found by a search, to lie far apart for each kind of colour blindness: neighbours most, and then the
    // first ten.
    constexpr std::array<Colour, max_side> faces{rgb(0xec8275), rgb(0xfde47e), rgb(0x7ea7f5), rgb(0xddfffe),
                                                 rgb(0x835ac1), rgb(0xd79d32), rgb(0x217777), rgb(0xd0c8f0),
                                                 rgb(0xb63d3d), rgb(0x6ad8bc), rgb(0x264a98), rgb(0xc9d94a),
                                                 rgb(0x87445b), rgb(0xfec7a4), rgb(0x3e6430), rgb(0x858af6),
                                                 rgb(0x643d0d), rgb(0xa8bffc), rgb(0x494a6b), rgb(0x9f9f95)};
    const Colour face = faces.at(band);
    const bool is_dark = ImGui::ColorConvertU32ToFloat4(face).y < 0.49F;
    return {face, mix(face, rgb(0), 0.25F), is_dark ? rgb(0xffffff) : rgb(0x14171f)};
}

Colour mix(Colour from, Colour to, float share) {
    const ImVec4 a = ImGui::ColorConvertU32ToFloat4(from);
    const ImVec4 b = ImGui::ColorConvertU32ToFloat4(to);
    const auto blend = [share](float first, float second) { return first + (second - first) * share; };
    return ImGui::ColorConvertFloat4ToU32(
        {blend(a.x, b.x), blend(a.y, b.y), blend(a.z, b.z), blend(a.w, b.w)});
}

TileColours mix(const TileColours& from, const TileColours& to, float share) {
    return {mix(from.face, to.face, share), mix(from.edge, to.edge, share),
            mix(from.number, to.number, share)};
}

TileColours tinted(const TileColours& colours, Colour tint, float share) {
    return mix(colours, {tint, tint, tint}, share);
}

Colour faded(Colour colour, float opacity) {
    return mix(colour & ~IM_COL32_A_MASK, colour, opacity);
}

float contrast_between(Colour first, Colour second) {
    const auto luminance = [](Colour colour) {
        const auto linear = [](float value) {
            return value <= 0.04045F ? value / 12.92F : std::pow((value + 0.055F) / 1.055F, 2.4F);
        };
        const ImVec4 parts = ImGui::ColorConvertU32ToFloat4(colour);
        return 0.2126F * linear(parts.x) + 0.7152F * linear(parts.y) + 0.0722F * linear(parts.z) + 0.05F;
    };
    return std::max(luminance(first), luminance(second)) / std::min(luminance(first), luminance(second));
}

Theme own_theme(ThemeId id, std::optional<std::uint32_t> accent, std::optional<std::uint32_t> background) {
    constexpr Colour black = rgb(0x000000);
    constexpr Colour white = rgb(0xffffff);
    const auto is_light = [](Colour colour) {
        return contrast_between(colour, black) > contrast_between(colour, white);
    };
    Theme theme = theme_of(id);
    if (background) {
        const Colour ground = rgb(*background);
        theme = theme_of(is_light(ground) ? ThemeId::light : ThemeId::dark);
        theme.background = ground;
        theme.well = mix(ground, black, is_light(ground) ? 0.12F : 0.45F);
        theme.card = mix(ground, white, is_light(ground) ? 0.7F : 0.06F);
        theme.control = mix(ground, theme.text, is_light(ground) ? 0.09F : 0.14F);
        theme.line = mix(ground, theme.text, 0.22F);
        theme.muted = mix(ground, theme.text, 0.74F);
    }
    if (accent) {
        theme.accent = rgb(*accent);
        theme.on_accent = is_light(theme.accent) ? black : white;
    }
    return theme;
}

}  // namespace tilewise::ui
