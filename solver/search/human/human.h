#pragma once

#include "solver/search/search.h"

namespace tilewise {

/// Rows and columns in turn, as people solve it. One step is one Stage.
std::unique_ptr<Search> human_method(const Problem& problem);

/// The whole of human_method at once, for a solvable board.
Moves solve_like_a_human(const Board& start, const Board& goal);

}  // namespace tilewise
