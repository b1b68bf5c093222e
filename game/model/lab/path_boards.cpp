#include "game/model/lab/path_boards.h"

namespace tilewise {
namespace {

constexpr int moves_between_kept_boards = 256;

}  // namespace

PathBoards::PathBoards(Report report) : report_(std::move(report)), kept_{report_.start} {
    Board board = report_.start;
    for (int made = 1; made <= report_.result.length(); ++made) {
        board.slide(report_.result.moves[made - 1]);
        if (made % moves_between_kept_boards == 0) kept_.push_back(board);
    }
}

Board PathBoards::after(int moves) const {
    Board board = kept_[moves / moves_between_kept_boards];
    for (int made = moves - moves % moves_between_kept_boards; made < moves; ++made)
        board.slide(report_.result.moves[made]);
    return board;
}

}  // namespace tilewise
