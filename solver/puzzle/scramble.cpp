#include "solver/puzzle/scramble.h"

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

}  // namespace tilewise
