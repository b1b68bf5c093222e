#pragma once

#include <optional>

#include "game/model/core/deal.h"
#include "solver/solve.h"

namespace tilewise {

/// What the game's flags ask for.
struct Launch {
    std::optional<std::string> board;
    GoalChoice goal;
    std::optional<Size> size;
    std::optional<std::uint64_t> seed;
    Method method;
    bool names_strategy = false;  ///< else the player's last choice stands
    std::string picture;
    bool fullscreen = false;

    bool starts_new_game = false;  ///< else the last one resumes
};

/// The puzzle to open with, or why the flags do not fit together.
Expected<Puzzle> first_puzzle(const Launch& launch, Random random);

}  // namespace tilewise
