#pragma once

#include <memory>

#include "solver/search/region.h"
#include "solver/search/search.h"
#include "solver/search/tile_guide.h"

namespace tilewise {

/// Brings home and locks the tiles of a region's next edge, and returns what is left of the region.
Region solve_next_edge(TileGuide& guide, const Board& goal, const Region& region);

/// Turns the three tiles of the last 2×2 into place.
void solve_last_block(TileGuide& guide, const Board& goal, const Region& region);

/// Rows and columns in turn, as people solve it. One step is one row or column.
std::unique_ptr<Search> human_method(const Problem& problem);

/// The whole of human_method at once, for a solvable board.
Moves solve_like_a_human(const Board& start, const Board& goal);

}  // namespace tilewise
