#pragma once

#include <vector>

#include "solver/puzzle/board.h"

namespace tilewise {

/// A rectangle of cells that is still to be solved. It always holds the goal's blank.
struct Region {
    int top = 0;
    int left = 0;
    Size size;

    /// The board's cell for one of the region's own.
    int outer_cell(Size board, int cell) const {
        return board.cell(top + size.row(cell), left + size.column(cell));
    }

    /// The edge to solve next, which is the one that leaves the rest squarest and avoids the goal's blank.
    /// Meaningless for a region of 2×2.
    Move next_edge(const Board& goal) const {
        return size.height >= size.width ? row_edge(goal) : column_edge(goal);
    }
    /// The row, or the column, that is farther from the goal's blank.
    Move row_edge(const Board& goal) const;
    Move column_edge(const Board& goal) const;

    /// The board's cells along an edge, in the order that they are solved.
    std::vector<int> edge_cells(Size board, Move edge) const;

    Region without(Move edge) const;
};

}  // namespace tilewise
