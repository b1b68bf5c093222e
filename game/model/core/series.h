#pragma once

#include <optional>

#include "game/model/core/puzzle.h"
#include "solver/support/random.h"

namespace tilewise {

/// A marathon is five boards of one size. A relay is a board of each size, down to 2×2.

int legs_of(const Puzzle& puzzle);
Size first_size_of(const Puzzle& puzzle);
/// The first leg of a game, from any puzzle of its size. A relay's must be square.
Puzzle in_mode(Puzzle puzzle, Mode mode);
/// Nothing after the last.
std::optional<Puzzle> leg_after(const Puzzle& puzzle, Random random);

}  // namespace tilewise
