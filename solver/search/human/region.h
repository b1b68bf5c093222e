#pragma once

#include <algorithm>
#include <cassert>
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
    Move row_edge(const Board& goal) const {
        const int rows_above_blank = goal.size().row(goal.blank()) - top;
        return 2 * rows_above_blank >= size.height - 1 ? Move::up : Move::down;
    }

    Move column_edge(const Board& goal) const {
        const int columns_before_blank = goal.size().column(goal.blank()) - left;
        return 2 * columns_before_blank >= size.width - 1 ? Move::left : Move::right;
    }

    /// The board's cells along an edge, in the order that they are solved.
    std::vector<int> edge_cells(Size board, Move edge) const {
        std::vector<int> cells;
        for (int cell = 0; cell < size.cells(); ++cell) {
            if (size.neighbour(cell, edge) == no_cell) cells.push_back(outer_cell(board, cell));
        }
        return cells;
    }

    Region without(Move edge) const {
        assert((is_vertical(edge) ? size.height : size.width) > min_side);
        Region rest = *this;
        --(is_vertical(edge) ? rest.size.height : rest.size.width);
        if (edge == Move::up) ++rest.top;
        if (edge == Move::left) ++rest.left;
        return rest;
    }
};

}  // namespace tilewise
