#include "game/model/compare/race.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "solver/puzzle/solvability.h"

namespace tilewise {

Race::Race(Executor& executor, Puzzle puzzle)
    : executor_(executor), puzzle_(std::move(puzzle)), proving_(executor) {
    clear();
}

void Race::clear() {
    runners_.clear();
    proving_.cancel();
    shortest_.reset();
    has_started_ = false;
    reports_.clear();
    for (const Method& method : lineup_.methods(puzzle_.goal.size()))
        reports_.push_back({puzzle_.start, puzzle_.goal, method, {.status = Status::cancelled}});
}

void Race::open(Puzzle puzzle) {
    puzzle_ = std::move(puzzle);
    clear();
}

void Race::set_lineup(Lineup lineup) {
    lineup_ = std::move(lineup);
    clear();
}

void Race::start() {
    clear();
    if (!is_solvable(puzzle_.start, puzzle_.goal)) return;
    for (const Report& report : reports_)
        runners_.emplace_back(executor_, report.start, report.goal, report.method);
    seconds_ = 0;
    has_started_ = true;
}

void Race::stop() {
    if (!is_running()) return;
    runners_.clear();
    if (!shortest_)
        proving_.start([reports = reports_](auto& link) { return find_shortest(reports, {link.stop()}); });
}

void Race::update(double seconds) {
    if (const auto proven = proving_.take()) shortest_ = proven->value_or(std::nullopt);
    if (!is_running()) return;
    constexpr double longest_frame = 0.1;
    constexpr double tenfolds_a_second = 1.5;
    seconds_ += std::min(seconds, longest_frame);
    const auto pace = static_cast<std::uint64_t>(std::pow(10, std::min(18.0, seconds_ * tenfolds_a_second)));

    for (std::size_t row = 0; row < runners_.size(); ++row) {
        if (runners_[row].is_finished()) continue;
        runners_[row].update();
        reports_[row] = runners_[row].report();
        if (reports_[row].result.is_shortest()) shortest_ = reports_[row].result.length();
    }
    if (std::ranges::all_of(runners_, &Runner::is_finished)) return stop();

    // Long slices take turns, so that the searches do not slow the window or lengthen each other's times.
    constexpr std::uint64_t steps_that_take_no_time = 2000;
    const std::ptrdiff_t most_busy =
        pace < steps_that_take_no_time ? std::ssize(runners_) : std::max(1, all_cores() - 1);
    for (std::size_t turn = 0;
         turn < runners_.size() && std::ranges::count_if(runners_, &Runner::is_busy) < most_busy; ++turn) {
        Runner& runner = runners_[next_turn_++ % runners_.size()];
        if (!runner.is_finished()) runner.pursue(pace);
    }
}

std::vector<std::size_t> Race::order(const Measure* measure, bool descending) const {
    std::vector<std::size_t> rows(reports_.size());
    std::iota(rows.begin(), rows.end(), 0);
    if (measure == nullptr) return rows;
    std::ranges::stable_sort(rows, {}, [&](std::size_t row) {
        const std::optional<double> value = measure->of(reports_[row], shortest_);
        return std::pair(!value, descending ? -value.value_or(0) : value.value_or(0));
    });
    return rows;
}

}  // namespace tilewise
