#pragma once

#include <cstdint>
#include <vector>

#include "solver/puzzle/board.h"

namespace tilewise {

struct ShortestSolutions {
    static constexpr std::size_t most_listed = 10'000;

    std::uint64_t count = 0;
    std::vector<Moves> listed;  ///< in the order U, D, L, R
};

/// The goal must fit a DistanceTable, and the board must reach it.
ShortestSolutions all_shortest_solutions(const Board& start, const Board& goal);

}  // namespace tilewise
