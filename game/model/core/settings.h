#pragma once

#include <array>
#include <string>
#include <string_view>
#include <utility>

#include "solver/tables/table_request.h"

namespace tilewise {

enum class ThemeId { dark, light, high_contrast };
inline constexpr auto theme_ids = std::to_array<std::pair<std::string_view, ThemeId>>(
    {{"dark", ThemeId::dark}, {"light", ThemeId::light}, {"high-contrast", ThemeId::high_contrast}});

enum class Colouring { plain, rows, fringe };
enum class TextSize { normal, large, larger };

/// What the system says that the player prefers.
struct SystemLook {
    ThemeId theme = ThemeId::dark;
    bool reduced_motion = false;
};

struct Settings {
    TableSize tables = TableSize::small;
    bool arrows_move_blank = false;
    bool hover_slides = false;
    bool sound = true;
    bool reduced_motion = false;
    ThemeId theme = ThemeId::dark;
    Colouring colouring = Colouring::plain;
    TextSize text_size = TextSize::normal;
    std::string picture;  ///< the name of one of ours, or a full path; empty for plain tiles
    bool numbers_on_picture = true;
    std::string site = TILEWISE_SITE;  ///< the address that links begin with, where the game is not at one

    bool operator==(const Settings&) const = default;
};

}  // namespace tilewise
