#pragma once

#include "solver/puzzle/board.h"
#include "solver/support/random.h"

namespace tilewise {

/// A board whose shortest solution has exactly this many moves, or why there is none.
Expected<Board> scramble_at_distance(const Board& goal, int distance, Random& random);

}  // namespace tilewise
