#include "solver/heuristics/misplaced.h"

#include "solver/support/words.h"

namespace tilewise {

double Misplaced::estimate(Cells cells) const {
    int count = 0;
    for (int cell = 0; cell < std::ssize(cells); ++cell) count += is_misplaced(cells[cell], cell);
    return count;
}

double Misplaced::estimate_after(Cells /*cells*/, Slide slide, double before) const {
    return before + is_misplaced(slide.tile, slide.to) - is_misplaced(slide.tile, slide.from);
}

Working Misplaced::explain(const Board& board) const {
    Working working;
    for (int cell = 0; cell < board.size().cells(); ++cell) {
        if (is_misplaced(board[cell], cell)) working.notes.push_back({.cell = cell, .text = "+1"});
    }
    working.sum =
        fmt::format("{} away from home. The blank is not counted.", count_of(working.notes.size(), "tile"));
    return working;
}

}  // namespace tilewise
