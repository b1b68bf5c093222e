#include "solver/heuristics/nilsson.h"

namespace tilewise {

Nilsson::Nilsson(const Board& goal)
    : goal_(goal),
      manhattan_(goal),
      next_on_rim_(goal.size().cells(), nothing),
      follower_(goal.size().cells(), nothing) {
    const std::vector<int> rim = ring(goal.size());
    for (std::size_t i = 0; i < rim.size(); ++i) {
        const int next = rim[(i + 1) % rim.size()];
        next_on_rim_[rim[i]] = next;
        follower_[goal[rim[i]]] = goal[next];
    }
}

int Nilsson::score(Cells cells, int cell) const {
    const Tile tile = cells[cell];
    if (tile == blank_tile) return 0;
    if (next_on_rim_[cell] == nothing) return tile == goal_[cell] ? 0 : 1;
    return cells[next_on_rim_[cell]] == follower_[tile] ? 0 : 2;
}

int Nilsson::sequence_score(Cells cells) const {
    int sum = 0;
    for (int cell = 0; cell < std::ssize(cells); ++cell) sum += score(cells, cell);
    return sum;
}

double Nilsson::estimate(Cells cells) const {
    return manhattan_.estimate(cells) + 3 * sequence_score(cells);
}

Working Nilsson::explain(const Board& board) const {
    Working working;
    for (int cell = 0; cell < board.size().cells(); ++cell) {
        if (const int points = score(board.tiles(), cell); points > 0) {
            working.notes.push_back(
                {.cell = cell, .text = fmt::format("+{}", points), .towards = next_on_rim_[cell]});
        }
    }
    working.sum = fmt::format(
        "P {} + 3 × S {} = {}. S: 2 for a rim tile wrongly followed clockwise, 1 for a wrong inner tile.",
        manhattan_.estimate(board.tiles()), sequence_score(board.tiles()), estimate(board.tiles()));
    return working;
}

}  // namespace tilewise
