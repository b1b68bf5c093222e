#include "solver/heuristics/manhattan.h"

namespace tilewise {

Manhattan::Manhattan(const Board& goal) : places_(goal.size().cells()), homes_(goal.size().cells()) {
    for (int cell = 0; cell < goal.size().cells(); ++cell) {
        places_[cell] = homes_[goal[cell]] = {goal.size().row(cell), goal.size().column(cell)};
    }
}

double Manhattan::estimate(Cells cells) const {
    int sum = 0;
    for (int cell = 0; cell < std::ssize(cells); ++cell) {
        if (cells[cell] != blank_tile) sum += steps(cells[cell], cell);
    }
    return sum;
}

Working Manhattan::explain(const Board& board) const {
    Working working;
    for (int cell = 0; cell < board.size().cells(); ++cell) {
        const Tile tile = board[cell];
        if (tile == blank_tile || steps(tile, cell) == 0) continue;
        working.notes.push_back({.cell = cell,
                                 .text = fmt::format("+{}", steps(tile, cell)),
                                 .towards = board.size().cell(home(tile).row, home(tile).column)});
    }
    working.sum =
        fmt::format("Each tile's rows plus columns from home add up to {}.", estimate(board.tiles()));
    return working;
}

}  // namespace tilewise
