#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "solver/catalog.h"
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

struct SavedFormula {
    static constexpr std::size_t most = 6;
    static constexpr std::size_t longest_name = 24;

    std::string name;
    HeuristicChoice heuristic;

    bool operator==(const SavedFormula&) const = default;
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
    std::string site = TILEWISE_SITE;    ///< the address that links begin with, where the game is not at one
    std::vector<SavedFormula> formulas;  ///< by name

    std::vector<HeuristicChoice> own_heuristics() const {
        std::vector<HeuristicChoice> heuristics;
        heuristics.reserve(formulas.size());
        for (const SavedFormula& formula : formulas) heuristics.push_back(formula.heuristic);
        return heuristics;
    }
    /// The same heuristic under the player's name for it, if they have saved it.
    HeuristicChoice named(const HeuristicChoice& heuristic) const {
        const auto saved = std::ranges::find(formulas, heuristic, &SavedFormula::heuristic);
        return saved != formulas.end() ? saved->heuristic : heuristic;
    }

    bool operator==(const Settings&) const = default;
};

}  // namespace tilewise
