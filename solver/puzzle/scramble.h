#pragma once

#include "solver/puzzle/board.h"
#include "solver/support/random.h"

namespace tilewise {

/// Any board that reaches the goal, the goal itself aside, each as likely as the next.
Board uniform_scramble(const Board& goal, Random& random);

/// The board after random steps from the goal, none undoing the last, and one more if they end on it.
Board walk_scramble(const Board& goal, int steps, Random& random);

/// Walks from the goal until the tiles are `spread` squares from home in all, which some board must be.
/// A direct walk takes a tile further from home whenever it can.
Board spread_scramble(const Board& goal, int spread, bool is_direct, Random& random);

}  // namespace tilewise
