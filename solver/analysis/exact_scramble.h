#pragma once

#include "solver/solve.h"
#include "solver/support/random.h"

namespace tilewise {

/// A board whose shortest solution has exactly this many moves, or why none was found within the time
/// limit, which is a minute unless given. Throws std::bad_alloc if the machine has no room for the tables.
Expected<Board> scramble_at_distance(const Board& goal, int distance, Random& random,
                                     std::optional<double> time_limit = {},
                                     const SearchContext& context = {});

/// The greatest distance at which scrambles are quick to make.
int farthest_offered(const Board& goal);

}  // namespace tilewise
