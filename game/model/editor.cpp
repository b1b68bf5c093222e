#include "game/model/editor.h"

#include "solver/puzzle/scramble.h"
#include "solver/puzzle/solvability.h"

namespace tilewise {

Editor::Editor(const Board& start, const Board& goal) : puzzle_{start, goal, "Your own board"} {}

void Editor::pick(Side side, int cell) {
    if (picked(side) == no_cell) {
        picked_ = {side, cell};
        return;
    }
    Board changed = board(side);
    changed.swap_cells(picked(side), cell);
    set(side, changed);
}

void Editor::set(Side side, const Board& board) {
    resize(board.size());
    (side == Side::start ? puzzle_.start : puzzle_.goal) = board;
}

void Editor::resize(Size size) {
    picked_.reset();
    if (size == puzzle_.goal.size()) return;
    puzzle_.start = puzzle_.goal = choice_of(puzzle_.goal).for_size(size).value_or(standard_goal(size));
}

void Editor::shuffle(Random& random) {
    set(Side::start, uniform_scramble(puzzle_.goal, random));
}

void Editor::mend() {
    if (!is_solvable()) set(Side::start, mended(puzzle_).start);
}

bool Editor::is_solvable() const {
    return tilewise::is_solvable(puzzle_.start, puzzle_.goal);
}

std::string Editor::verdict() const {
    if (!is_playable()) return "The start is already the goal. Swap some tiles, or shuffle.";
    return is_solvable() ? "This start can reach this goal." : why_unsolvable(puzzle_.start, puzzle_.goal);
}

}  // namespace tilewise
