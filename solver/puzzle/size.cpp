#include "solver/puzzle/size.h"

namespace tilewise {

std::vector<std::array<int, 4>> neighbour_table(Size size) {
    std::vector<std::array<int, 4>> table(size.cells());
    for (int cell = 0; cell < size.cells(); ++cell) {
        for (const Move move : all_moves) table[cell][index_of(move)] = size.neighbour(cell, move);
    }
    return table;
}

std::vector<int> ring(Size size, int depth) {
    const int bottom = size.height - 1 - depth;
    const int right = size.width - 1 - depth;
    std::vector<int> cells;
    for (int column = depth; column <= right; ++column) cells.push_back(size.cell(depth, column));
    for (int row = depth + 1; row <= bottom; ++row) cells.push_back(size.cell(row, right));
    if (depth < bottom && depth < right) {
        for (int column = right - 1; column >= depth; --column) cells.push_back(size.cell(bottom, column));
        for (int row = bottom - 1; row > depth; --row) cells.push_back(size.cell(row, depth));
    }
    return cells;
}

}  // namespace tilewise
