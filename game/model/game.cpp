#include "game/model/game.h"

#include <algorithm>
#include <utility>

#include "solver/puzzle/solvability.h"

namespace tilewise {

Game::Game(Puzzle puzzle)
    : puzzle_(std::move(puzzle)),
      solvable_(tilewise::is_solvable(puzzle_.start, puzzle_.goal)),
      board_(puzzle_.start) {}

Moves Game::play(std::span<const Move> run) {
    if (run.empty()) return {};
    line_.resize(move_count());
    step_ends_.resize(step_ + 1);
    for (const Move move : run) {
        line_.push_back(move);
        board_.slide(move);
        if (is_at_goal()) break;
    }
    step_ends_.push_back(static_cast<int>(line_.size()));
    before_restart_.reset();
    clock_started_ = true;
    return {line_.begin() + step_ends_[step_++], line_.end()};
}

Moves Game::go_to_step(std::size_t step) {
    const auto [low, high] = std::minmax(step_ends_[step], step_ends_[step_]);
    Moves moves(line_.begin() + low, line_.begin() + high);
    if (step < step_) moves = reversed(moves);
    board_ = board_.after(moves);
    step_ = step;
    return moves;
}

Moves Game::undo() {
    return can_undo() ? go_to_step(step_ - 1) : Moves{};
}

Moves Game::redo() {
    if (!can_redo()) return {};
    clock_started_ = true;
    if (!before_restart_) return go_to_step(step_ + 1);
    seconds_ = before_restart_->seconds;
    return go_to_step(std::exchange(before_restart_, std::nullopt)->step);
}

Moves Game::restart() {
    if (can_undo()) before_restart_ = {step_, seconds_};
    seconds_ = 0;
    clock_started_ = false;
    return go_to_step(0);
}

void Game::pass_time(double seconds) {
    if (is_clock_running()) seconds_ += seconds;
}

}  // namespace tilewise
