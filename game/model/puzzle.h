#pragma once

#include <string>

#include "solver/puzzle/board.h"

namespace tilewise {

/// What a game is played on.
struct Puzzle {
    Board start;
    Board goal;
    std::string origin;  ///< how it was made, for the player: "A walk of 37 steps"

    bool operator==(const Puzzle&) const = default;
};

/// An unsolvable puzzle, made solvable by exchanging two tiles of its start.
Puzzle mended(Puzzle puzzle);

/// "Swap 14 and 15"
std::string mending_text(const Puzzle& puzzle);

}  // namespace tilewise
