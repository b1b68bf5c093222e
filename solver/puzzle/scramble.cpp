#include "solver/puzzle/scramble.h"

#include <algorithm>
#include <cassert>
#include <optional>

#include "solver/puzzle/solvability.h"

namespace tilewise {

Board uniform_scramble(const Board& goal, Random& random) {
    std::vector<Tile> tiles(goal.tiles().begin(), goal.tiles().end());
    while (true) {
        random.shuffle<Tile>(tiles);
        Board board(goal.size(), tiles);
        if (board != goal && is_solvable(board, goal)) return board;
    }
}

Board walk_scramble(const Board& goal, int steps, Random& random) {
    assert(steps >= 0);
    Board board = goal;
    std::optional<Move> back;
    for (int taken = 0; taken < steps || board == goal; ++taken) {
        Moves onward = board.legal_moves();
        std::erase(onward, back);
        const Move move = random.pick(onward);
        board.slide(move);
        back = opposite(move);
    }
    return board;
}

Board spread_scramble(const Board& goal, int spread, bool is_direct, Random& random) {
    const Size size = goal.size();
    const std::vector<int> homes = goal.cells_by_tile();
    Board board = goal;
    const auto gain_of = [&](Move move) {
        const int from = size.neighbour(board.blank(), move);
        return size.steps(board.blank(), homes[board[from]]) - size.steps(from, homes[board[from]]);
    };
    std::optional<Move> back;
    for (int reached = 0; reached < spread;) {
        Moves onward = board.legal_moves();
        std::erase(onward, back);
        random.shuffle<Move>(onward);
        const Move move = is_direct ? std::ranges::max(onward, {}, gain_of) : onward.front();
        reached += gain_of(move);
        board.slide(move);
        back = opposite(move);
    }
    return board;
}

}  // namespace tilewise
