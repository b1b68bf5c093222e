#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include <imgui.h>

#include "game/model/core/settings.h"

namespace tilewise::ui {

using Colour = ImU32;

constexpr Colour rgb(std::uint32_t hex) {
    return IM_COL32(hex >> 16 & 255, hex >> 8 & 255, hex & 255, 255);
}

Colour mix(Colour from, Colour to, float share);
Colour faded(Colour colour, float opacity);

struct TileColours {
    Colour face;
    Colour edge;
    Colour number;
};

TileColours mix(const TileColours& from, const TileColours& to, float share);
TileColours tinted(const TileColours& colours, Colour tint, float share);

struct Theme {
    Colour background = rgb(0x13151c);
    Colour well = rgb(0x0b0c11);
    Colour card = rgb(0x1d202b);
    Colour control = rgb(0x292e3e);
    Colour line = rgb(0x363c4f);
    Colour text = rgb(0xeef0f6);
    Colour muted = rgb(0x9ba3b7);
    Colour accent = rgb(0xffb84d);
    Colour on_accent = rgb(0x231a08);
    Colour good = rgb(0x52d3a2);
    Colour bad = rgb(0xff7b7b);
    Colour open = rgb(0x6aa6ff);
    TileColours tile{rgb(0xe9e3d5), rgb(0xb8b09c), rgb(0x252a34)};
    TileColours tile_at_home{rgb(0x3a8a76), rgb(0x286355), rgb(0xffffff)};
    TileColours tile_steered{rgb(0xb9d4ff), rgb(0x7fa3dc), rgb(0x16305c)};
    TileColours tile_closed{rgb(0x5b6480), rgb(0x434a61), rgb(0xffffff)};
    std::array<Colour, 10> series{rgb(0xcfaeff), rgb(0x5aa0fc), rgb(0x6ba1a2), rgb(0xff91c6), rgb(0xff8a61),
                                  rgb(0xd9dd6b), rgb(0xc09679), rgb(0xc1cfef), rgb(0x99ff00), rgb(0xff5500)};

    /// Whether cards and controls are outlined, where their fills alone would not tell them apart.
    bool has_outlines = false;
    /// How far a selected control's colour goes towards the text's.
    float selection = 0.14F;

    Colour series_colour(std::size_t index) const { return series[index % series.size()]; }
};

const Theme& theme_of(ThemeId id);

/// For tiles coloured by row or by fringe, in any theme.
TileColours band_colours(int band);

/// From 1 to 21, as WCAG defines it.
float contrast_between(Colour first, Colour second);
/// A theme in someone's own colours. With a background, `id` is not used.
Theme own_theme(ThemeId id, std::optional<std::uint32_t> accent, std::optional<std::uint32_t> background);

}  // namespace tilewise::ui
