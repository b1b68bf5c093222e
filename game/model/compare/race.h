#pragma once

#include <deque>

#include "game/model/compare/lineup.h"
#include "game/model/core/puzzle.h"
#include "game/model/core/runner.h"
#include "solver/analysis/compare/comparison.h"

namespace tilewise {

/// Some searches of one board side by side. All examine boards at the same pace, slowly at first and then
/// ever faster, so the one that needs the fewest ends first and even a tiny race can be watched.
class Race {
public:
    static constexpr double seconds_each = 10;

    Race(Executor& executor, Puzzle puzzle);

    const Puzzle& puzzle() const { return puzzle_; }
    const Lineup& lineup() const { return lineup_; }
    /// Each of these two clears the table.
    void open(Puzzle puzzle);
    void set_lineup(Lineup lineup);

    /// Does nothing on an unsolvable board.
    void start();
    /// Those that have not finished keep their counts so far.
    void stop();
    void update(double seconds);

    bool is_running() const { return !runners_.empty(); }
    bool has_started() const { return has_started_; }

    /// One for each method that fits the board.
    const std::vector<Report>& reports() const { return reports_; }
    bool is_searching(std::size_t row) const { return is_running() && !runners_[row].is_finished(); }
    std::optional<int> shortest() const { return shortest_; }

    /// The rows in the order of a measure, with those that lack it last. Without a measure, as entered.
    std::vector<std::size_t> order(const Measure* measure, bool descending) const;

private:
    void clear();

    Executor& executor_;
    Puzzle puzzle_;
    Lineup lineup_{classic_strategies, seconds_each};
    std::vector<Report> reports_;
    std::deque<Runner> runners_;
    std::size_t next_turn_ = 0;
    double seconds_ = 0;
    bool has_started_ = false;
    Job<std::optional<int>> proving_;
    std::optional<int> shortest_;
};

}  // namespace tilewise
