#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/model/compare/commands.h"
#include "game/model/core/puzzle.h"
#include "game/model/core/screen_id.h"
#include "solver/analysis/classroom/worksheet.h"
#include "solver/solve.h"

namespace tilewise {

/// What is open over the Lab.
enum class LabTool { none, formula, homework, worksheets };

/// A screen as flags and links name it. The ids are a released format.
struct NamedScreen {
    std::string_view id;
    ScreenId screen;
    ComparePart part = ComparePart::race;
    LabTool tool = LabTool::none;
};
inline constexpr auto named_screens =
    std::to_array<NamedScreen>({{"play", ScreenId::play},
                                {"learn", ScreenId::learn},
                                {"lab", ScreenId::lab},
                                {"formula", ScreenId::lab, {}, LabTool::formula},
                                {"homework", ScreenId::lab, {}, LabTool::homework},
                                {"worksheets", ScreenId::lab, {}, LabTool::worksheets},
                                {"side-by-side", ScreenId::side_by_side},
                                {"compare", ScreenId::compare},
                                {"experiment", ScreenId::compare, ComparePart::experiment},
                                {"heat-map", ScreenId::compare, ComparePart::heat_map},
                                {"records", ScreenId::records},
                                {"review", ScreenId::review}});

/// A screen that has no name is called Play.
inline const NamedScreen& screen_named(ScreenId screen, ComparePart part = {}, LabTool tool = {}) {
    const auto named = std::ranges::find_if(named_screens, [&](const NamedScreen& each) {
        return each.screen == screen && each.part == part && each.tool == tool;
    });
    return named != named_screens.end() ? *named : named_screens.front();
}

/// The boards of an experiment, or of worksheets.
struct Sampling {
    std::optional<Size> size;
    std::optional<int> count;
    std::optional<int> up_to;
    std::optional<std::uint64_t> seed;
};

/// What flags or a link ask to be shown. Whatever is absent stays as it is.
struct Destination {
    NamedScreen place = named_screens.front();
    std::optional<Puzzle> puzzle;
    const StrategyInfo* strategy = nullptr;
    HeuristicChoice heuristic;
    std::optional<Parameters> parameters;
    std::vector<Method> entrants;                ///< of a race or an experiment, or side by side
    std::optional<Parameters> right_parameters;  ///< where the two sides differ
    bool is_projecting = false;
    std::optional<WorksheetRequest::Range> examined;  ///< by each exercise of a worksheet
    Sampling sampling;
    const NamedGoal* goal = nullptr;    ///< of the heat map
    std::optional<std::uint64_t> step;  ///< of the Lab's search, a lesson or a review
    std::string lesson;
    Moves moves;                 ///< to review
    std::vector<double> pauses;  ///< before each of them, in seconds; empty for an even pace
    std::string picture;
};

}  // namespace tilewise
