#include "game/model/play/analysis.h"

#include <algorithm>

namespace tilewise {

Analysis::Analysis(Executor& executor, const Game& game, TableSize tables)
    : solvable_(game.is_solvable()),
      preparing_(executor),
      distances_(executor, game.goal()),
      trail_end_(game.puzzle().start) {
    use_tables(game, tables);
}

void Analysis::use_tables(const Game& game, TableSize tables) {
    distances_.use_tables(tables);
    preparing_.start([goal = game.goal(), tables](auto&) {
        return estimators_for(goal, {.size = tables, .may_wait = false});
    });
}

void Analysis::note_solution(const Board& board, const Moves& moves, int lower_bound) {
    distances_.note_solution(board, moves, lower_bound);
}

Reading Analysis::read(const Board& board) {
    Reading reading;
    for (const Estimator& estimator : estimators_)
        reading.estimates.push_back(estimator.heuristic->estimate(board.tiles()));
    return with_distance(std::move(reading), board);
}

/// `board` is the one that the move has led to.
Reading Analysis::read_after(const Reading& before, const Board& board, Move move) {
    const int to = board.size().neighbour(board.blank(), opposite(move));
    Reading reading = before;
    for (std::size_t i = 0; i < estimators_.size(); ++i) {
        reading.estimates[i] = estimators_[i].heuristic->estimate_after(
            board.tiles(), {board[to], board.blank(), to}, before.estimates[i]);
    }
    return with_distance(std::move(reading), board);
}

Reading Analysis::with_distance(Reading reading, const Board& board) {
    reading.hash = board.hash();
    int least = 0;
    for (std::size_t i = 0; i < estimators_.size(); ++i) {
        if (estimators_[i].info->admissible) least = std::max(least, reading.estimates[i]);
    }
    if (solvable_) {
        reading.distance = distances_.of(board).narrowed({.least = least});
        distances_.note(board, reading.distance);
    }
    return reading;
}

void Analysis::read_around(const Game& game) {
    now_ = read(game.board());
    after_moves_.clear();
    for (const Move move : game.board().legal_moves())
        after_moves_.emplace_back(move, read_after(now_, game.board().after(move), move));
    start_distance_ = read(game.puzzle().start).distance;
}

void Analysis::restart_trail(const Game& game) {
    trail_end_ = game.puzzle().start;
    trail_moves_.clear();
    trail_ = {read(trail_end_)};
}

bool Analysis::follow_trail(const Game& game) {
    const std::span<const Move> played = game.played();
    const auto shared = std::ranges::mismatch(trail_moves_, played).in1 - trail_moves_.begin();
    if (shared == std::ssize(trail_moves_) && shared == std::ssize(played)) return false;
    for (; std::ssize(trail_moves_) > shared; trail_moves_.pop_back()) {
        trail_end_.slide(opposite(trail_moves_.back()));
        trail_.pop_back();
    }
    // A leap along a long solution is caught up over several frames.
    constexpr int cells_read_at_once = 12'000;
    for (int budget = cells_read_at_once; budget > 0 && trail_moves_.size() < played.size();
         budget -= trail_end_.size().cells()) {
        trail_moves_.push_back(played[trail_moves_.size()]);
        trail_end_.slide(trail_moves_.back());
        trail_.push_back(read_after(trail_.back(), trail_end_, trail_moves_.back()));
    }
    return true;
}

void Analysis::find_mistakes() {
    mistakes_.clear();
    for (int move = 1; move < std::ssize(trail_); ++move) {
        if (is_proven_mistake(trail_[move - 1].distance, trail_[move].distance)) mistakes_.push_back(move);
    }
}

void Analysis::choose_next_search(const Game& game, HelpLevel help) {
    const auto search_if_useful = [&](const Board& board) {
        if (!distances_.is_busy() && distances_.is_worth_searching(board.hash())) distances_.search(board);
    };
    if (help != HelpLevel::off) search_if_useful(game.board());
    // Beyond 16 cells most searches end without a proof, so only the board on show is worth one.
    if (game.goal().size().cells() <= 16) {
        for (const auto& [move, reading] : after_moves_) {
            if (help == HelpLevel::everything) search_if_useful(game.board().after(move));
        }
    }
    search_if_useful(game.puzzle().start);
    if (help == HelpLevel::off || game.goal().size().cells() > 16) return;
    constexpr std::ptrdiff_t moves_looked_back = 300;
    const std::ptrdiff_t last = std::ssize(trail_) - 1;
    for (auto move = last;
         move > std::max<std::ptrdiff_t>(0, last - moves_looked_back) && !distances_.is_busy(); --move) {
        if (!distances_.is_worth_searching(trail_[move].hash)) continue;
        search_if_useful(game.puzzle().start.after(game.played().first(move)));
    }
}

void Analysis::update(const Game& game, HelpLevel help) {
    bool learnt = distances_.update();
    if (auto prepared = preparing_.take(); prepared && !*prepared) {
        fault_ = "The estimates could not be prepared: " + prepared->error() + ".";
    } else if (prepared) {
        fault_.clear();
        estimators_ = std::move(**prepared);
        restart_trail(game);
        learnt = true;
    }
    if (estimators_.empty()) return;
    if (learnt && DistanceTable::fits(game.goal().size()) && !trail_.front().distance.is_exact())
        restart_trail(game);
    const bool moved = follow_trail(game);
    if (learnt || now_.hash != game.board().hash()) read_around(game);
    if (learnt) {
        for (Reading& reading : trail_) {
            if (!reading.distance.is_exact())
                reading.distance = reading.distance.narrowed(distances_.of_hash(reading.hash));
        }
    }
    if (learnt || moved) find_mistakes();
    if (solvable_) choose_next_search(game, help);
}

}  // namespace tilewise
