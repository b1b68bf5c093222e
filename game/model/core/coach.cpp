#include "game/model/core/coach.h"

#include <cassert>

namespace tilewise {

Coach::Coach(Board board, Board goal) : board_(std::move(board)), goal_(std::move(goal)) {
    take_stage();
}

void Coach::take_stage() {
    stage_ = next_stage(board_, goal_);
    words_ = stage_ ? words_for(*stage_, board_, goal_) : StageWords();
}

void Coach::follow(const Board& board) {
    assert(board.size() == goal_.size());
    if (board == board_) return;
    warning_.clear();
    for (int cell = 0; stage_ && cell < board.size().cells() && warning_.empty(); ++cell) {
        if (stage_->locked[cell] && board[cell] != board_[cell])
            warning_ = fmt::format("That moved {}, which was finished. Take the move back, and go round it.",
                                   board_[cell]);
    }
    board_ = board;
    const std::string aim_before = words_.aim;
    take_stage();
    // A route stays up until its tile arrives; a move is good only once.
    help_ = help_ != Help::aim && words_.aim == aim_before ? Help::route : Help::aim;
}

std::vector<int> Coach::route() const {
    const bool has_route =
        stage_ && stage_->tiles.size() == 1 && stage_->kind != Stage::Kind::out_of_the_pocket;
    return help_ != Help::aim && has_route ? route_of(*stage_, board_) : std::vector<int>();
}

std::optional<Move> Coach::move() const {
    return help_ == Help::move && stage_ ? std::optional(stage_->moves.front()) : std::nullopt;
}

}  // namespace tilewise
