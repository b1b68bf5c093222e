#include "game/model/puzzle.h"

#include <algorithm>

#include "solver/puzzle/solvability.h"

namespace tilewise {

Puzzle mended(Puzzle puzzle) {
    const auto [first, second] = mending_swap(puzzle.start, puzzle.goal);
    puzzle.start.swap_cells(first, second);
    puzzle.origin = "Two tiles swapped";
    return puzzle;
}

std::string mending_text(const Puzzle& puzzle) {
    const auto [first, second] = mending_swap(puzzle.start, puzzle.goal);
    const auto [low, high] = std::minmax({puzzle.start[first], puzzle.start[second]});
    return fmt::format("Swap {} and {}", low, high);
}

}  // namespace tilewise
