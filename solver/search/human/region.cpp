#include "solver/search/human/region.h"

#include <algorithm>

namespace tilewise {

Move Region::row_edge(const Board& goal) const {
    const int rows_above_blank = goal.size().row(goal.blank()) - top;
    return 2 * rows_above_blank >= size.height - 1 ? Move::up : Move::down;
}

Move Region::column_edge(const Board& goal) const {
    const int columns_before_blank = goal.size().column(goal.blank()) - left;
    return 2 * columns_before_blank >= size.width - 1 ? Move::left : Move::right;
}

std::vector<int> Region::edge_cells(Size board, Move edge) const {
    std::vector<int> cells;
    for (int cell = 0; cell < size.cells(); ++cell) {
        if (size.neighbour(cell, edge) == no_cell) cells.push_back(outer_cell(board, cell));
    }
    return cells;
}

Region Region::without(Move edge) const {
    Region rest = *this;
    --(is_vertical(edge) ? rest.size.height : rest.size.width);
    if (edge == Move::up) ++rest.top;
    if (edge == Move::left) ++rest.left;
    return rest;
}

}  // namespace tilewise
