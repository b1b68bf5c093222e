#pragma once

#include <optional>

#include "game/model/core/deal.h"
#include "game/model/links/destination.h"
#include "solver/reading/read.h"

namespace tilewise {

/// What the game's flags ask for, whether they come from the command line or from a link.
struct Launch {
    Argument boards_are = Argument::board_or_file;
    std::optional<std::string> board;
    GoalChoice goal;
    std::optional<Size> size;
    std::optional<std::uint64_t> seed;
    std::optional<int> daily;
    std::optional<int> beat;
    bool asks_for_a_puzzle = false;  ///< else the last game resumes

    Method method;
    bool names_strategy = false;  ///< else the player's last choice stands
    bool names_parameters = false;
    std::optional<std::string> strategies;
    Parameters right_parameters;
    bool names_right_parameters = false;
    bool projector = false;
    std::optional<WorksheetRequest::Range> examined;
    std::optional<int> count;
    std::optional<int> up_to;

    const NamedScreen* screen = nullptr;
    std::optional<std::uint64_t> step;
    std::string lesson;
    std::optional<std::string> moves;
    std::vector<double> pauses;

    std::string picture;
    bool fullscreen = false;
};

/// The puzzle that the flags ask for, or else the usual first one; or why they do not fit together.
Expected<Puzzle> first_puzzle(const Launch& launch, Random random);

/// All that the flags ask to be shown, given that puzzle.
Expected<Destination> destination_of(const Launch& launch, const Puzzle& puzzle);

}  // namespace tilewise
