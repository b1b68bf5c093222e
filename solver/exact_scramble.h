#pragma once

#include "solver/puzzle/board.h"
#include "solver/support/random.h"

namespace tilewise {

/// A board whose shortest solution has exactly this many moves, or why there is none.
Expected<Board> scramble_at_distance(const Board& goal, int distance, Random& random);

/// The greatest distance at which scrambles are quick to make; 0 if there is none.
int farthest_offered(const Board& goal);

}  // namespace tilewise
