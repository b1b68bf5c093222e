#include "game/model/core/game.h"

#include <algorithm>
#include <cassert>
#include <climits>
#include <cmath>
#include <utility>

#include "solver/puzzle/solvability.h"

namespace tilewise {

bool History::is_whole() const {
    return step < step_ends.size() && step_ends.front() == 0 && step_ends.back() == std::ssize(line) &&
           std::ranges::is_sorted(step_ends) && (!before_restart || before_restart->step < step_ends.size());
}

LinePiece History::piece_after(std::size_t kept) const {
    const auto after_kept = [kept](const std::vector<int>& values) {
        return std::vector(values.begin() + static_cast<std::ptrdiff_t>(std::min(kept, values.size())),
                           values.end());
    };
    return {kept,
            {line.begin() + moves_within(kept), line.end()},
            after_kept(step_ends),
            after_kept(step_stamps)};
}

void History::replace(const LinePiece& piece) {
    assert(piece.kept <= step_ends.size());
    line.resize(moves_within(piece.kept));
    line.insert(line.end(), piece.moves.begin(), piece.moves.end());
    step_ends.resize(piece.kept);
    step_ends.insert(step_ends.end(), piece.step_ends.begin(), piece.step_ends.end());
    step_stamps.resize(piece.kept);
    step_stamps.insert(step_stamps.end(), piece.step_stamps.begin(), piece.step_stamps.end());
    step_stamps.resize(step_ends.size());
}

std::size_t History::ends_shared_with(const History& other) const {
    const auto shared_moves = std::ranges::mismatch(line, other.line).in1 - line.begin();
    const auto first_unlike = std::ranges::mismatch(step_ends, other.step_ends).in1;
    const auto shared_stamps =
        std::ranges::mismatch(step_stamps, other.step_stamps).in1 - step_stamps.begin();
    return std::min(shared_stamps,
                    std::upper_bound(step_ends.begin(), first_unlike, shared_moves) - step_ends.begin());
}

Game::Game(Puzzle puzzle, History history)
    : puzzle_(std::move(puzzle)),
      history_(std::move(history)),
      editions_(history_.step_ends.size()),
      solvable_(tilewise::is_solvable(puzzle_.start, puzzle_.goal)),
      board_(puzzle_.start.after(played())) {
    assert(history_.is_whole() && puzzle_.start.size() == puzzle_.goal.size());
}

std::size_t Game::ends_kept_since(int edition) const {
    return std::ranges::upper_bound(editions_, edition) - editions_.begin();
}

void Game::count_in(Metric metric) {
    assert(history_.moves_made == 0);
    puzzle_.metric = metric;
}

std::vector<double> Game::pauses() const {
    constexpr double an_hour = 3600;
    const std::vector<int>& stamps = history_.step_stamps;
    if (stamps.size() <= history_.step || (history_.step > 1 && stamps[2] == 0)) return {};
    std::vector<double> pauses(move_count());
    // The clock may have run before the first move that was kept, but in a series that was for other boards.
    for (std::size_t step = kind().traits.is_series ? 1 : 0; step < history_.step; ++step) {
        if (history_.step_ends[step] < move_count())
            pauses[history_.step_ends[step]] =
                std::clamp((1.0 * stamps[step + 1] - stamps[step]) / 1000, 0.0, an_hour);
    }
    return pauses;
}

Moves Game::play(std::span<const Move> run) {
    if (run.empty()) return {};
    if (history_.has_finished && !history_.clock_started) history_.state() = {.was_seen = true};
    const int before = move_count();
    Moves& line = history_.line;
    line.resize(before);
    history_.step_ends.resize(++history_.step);
    for (const Move move : run) {
        if (metric() == Metric::slides && (line.empty() || line.back() != move)) ++history_.slides_made;
        line.push_back(move);
        board_.slide(move);
        ++history_.moves_made;
        if (is_at_goal()) break;
    }
    history_.step_ends.push_back(static_cast<int>(line.size()));
    history_.step_stamps.resize(history_.step);
    history_.step_stamps.push_back(static_cast<int>(std::min<double>(std::round(seconds() * 1000), INT_MAX)));
    editions_.resize(history_.step);
    editions_.push_back(++edition_);
    history_.before_restart.reset();
    history_.clock_started = true;
    return {line.begin() + before, line.end()};
}

Moves Game::go_to_step(std::size_t step) {
    assert(step < history_.step_ends.size());
    const auto [low, high] = std::minmax({history_.step_ends[step], move_count()});
    Moves moves(history_.line.begin() + low, history_.line.begin() + high);
    if (step < history_.step) moves = reversed(moves);
    board_ = board_.after(moves);
    history_.step = step;
    return moves;
}

Moves Game::undo() {
    return can_undo() ? go_to_step(history_.step - 1) : Moves{};
}

Moves Game::redo() {
    if (!can_redo()) return {};
    history_.clock_started = true;
    const auto before = std::exchange(history_.before_restart, std::nullopt);
    if (!before) return go_to_step(history_.step + 1);
    history_.seconds = before->seconds;
    history_.was_seen = before->was_seen;
    history_.was_paused = true;  // the clock stood still from the restart until now
    return go_to_step(before->step);
}

Moves Game::restart() {
    if (can_undo()) history_.before_restart = {history_.step, history_.seconds, history_.was_seen};
    history_.seconds = 0;
    history_.clock_started = false;
    history_.was_paused = false;
    if (history_.moves_made > 0) mark_as_seen();
    return go_to_step(0);
}

Moves Game::withdraw_to(const Mark& mark) {
    Moves moves = go_to_step(mark.state.step);
    history_.replace(mark.redo_line);
    editions_.resize(mark.redo_line.kept);
    editions_.resize(history_.step_ends.size(), ++edition_);

    const GameState latest = std::exchange(history_.state(), mark.state);
    history_.was_seen = latest.was_seen;
    if (history_.clock_started) {  // it would have run meanwhile in any case
        history_.seconds = latest.seconds;
        history_.was_paused = latest.was_paused;
    }
    return moves;
}

void Game::pass_time(double seconds) {
    assert(seconds >= 0);
    if (is_clock_running()) history_.seconds += seconds;
}

void Game::note_pause() {
    if (is_clock_running()) history_.was_paused = true;
}

}  // namespace tilewise
