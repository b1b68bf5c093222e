#include "solver/solve.h"

#include <algorithm>
#include <array>
#include <tuple>

#include "solver/heuristics/linear_conflict.h"
#include "solver/puzzle/notation.h"
#include "solver/puzzle/solvability.h"
#include "solver/support/words.h"

namespace tilewise {
namespace {

constexpr std::size_t megabyte = std::size_t{1} << 20;

/// Raises a proven bound to what the board alone shows: an admissible estimate, and the parity that every
/// solution shares with the blank's distance from home.
int best_lower_bound(const Problem& problem, int proven) {
    int bound = std::max(proven, LinearConflict(problem.goal).estimate(problem.start.tiles()));
    if (problem.heuristic && problem.admissible)
        bound = std::max(bound, problem.heuristic->estimate(problem.start.tiles()));
    return bound + (bound + problem.goal.size().steps(problem.start.blank(), problem.goal.blank())) % 2;
}

}  // namespace

const HeuristicInfo* Method::heuristic_in_use() const {
    if (!strategy->is_informed()) return nullptr;
    return heuristic != nullptr ? heuristic : find_heuristic(strategy->default_heuristic);
}

double Method::seconds_for(Size size) const {
    return time_limit.value_or(is_automatic() && (interactive || size.cells() > 16) ? 1 : 60);
}

TableRequest Method::table_request(const Watch& watch) const {
    TableRequest request{
        .size = tables, .may_wait = !(interactive && is_automatic()), .threads = threads, .stop = watch.stop};
    if (watch.on_progress)
        request.on_progress = [report = watch.on_progress](double done) { report({.tables_built = done}); };
    return request;
}

Expected<void> Method::check(Size size) const {
    const HeuristicInfo* used = heuristic_in_use();
    if (used == nullptr || used->fits(size)) return {};
    return failure("the {} heuristic is not offered for {} boards", used->id, to_text(size));
}

Method Method::fitted_to(Size size) const {
    Method fitted = *this;
    if (heuristic != nullptr && !heuristic->fits(size)) fitted.heuristic = nullptr;
    return fitted;
}

std::string_view to_text(Status status) {
    constexpr std::array<std::string_view, 6> names{"solved", "unsolvable", "exhausted",
                                                    "limit",  "cancelled",  "invalid"};
    return names[static_cast<std::size_t>(status)];
}

std::optional<double> Result::efficiency() const {
    if (!solved() || !counts) return std::nullopt;
    return (length() + 1) / static_cast<double>(counts->generated);
}

SearchRun::SearchRun(const Board& start, const Board& goal, const Method& method, Watch watch,
                     Observer* observer)
    : method_(method),
      watch_(std::move(watch)),
      memory_(method.memory_limit_mb * megabyte),
      problem_{.start = start,
               .goal = goal,
               .parameters = method.parameters,
               .observer = observer,
               .memory = &memory_,
               .memory_limit = method.memory_limit_mb * megabyte,
               .threads = method.threads,
               .tables = method.table_request(watch_)} {
    if (watch_.on_progress) problem_.on_progress = [this] { watch_.on_progress(progress()); };
    try {
        if (const HeuristicInfo* info = method.heuristic_in_use()) {
            problem_.heuristic = info->make(goal, problem_.tables);
            problem_.admissible = info->admissible;
        }
        if (watch_.stop.stop_requested()) {
            ending_ = Ending::cancelled;
        } else {
            search_ = method.strategy->make(problem_);
        }
    } catch (const std::bad_alloc&) {
        ending_ = Ending::out_of_memory;
    }
}

std::optional<SearchRun::Ending> SearchRun::take_steps(std::uint64_t steps, const Deadline& deadline) {
    constexpr std::uint64_t steps_between_clock_reads = 256;
    try {
        for (std::uint64_t taken = 1; taken <= steps; ++taken) {
            if (!search_->step(deadline)) return Ending::finished;
            if (taken % steps_between_clock_reads == 0 && deadline.has_passed()) break;
        }
    } catch (const std::bad_alloc&) {
        return Ending::out_of_memory;
    }
    if (!deadline.has_passed()) return std::nullopt;
    return Ending::out_of_time;
}

bool SearchRun::advance(std::uint64_t steps) {
    if (ending_) return false;
    deadline_ = Deadline::after(method_.seconds_for(problem_.goal.size()) - seconds_, watch_.stop);
    if (!watch_.stop.stop_requested()) ending_ = take_steps(steps, *deadline_);
    if (watch_.stop.stop_requested()) ending_ = Ending::cancelled;
    seconds_ = progress().seconds;
    deadline_.reset();
    return !ending_;
}

Progress SearchRun::progress() const {
    if (!search_) return {};
    const double seconds =
        deadline_ ? method_.seconds_for(problem_.goal.size()) - deadline_->seconds_left() : seconds_;
    return {search_->counts(), search_->lower_bound(), seconds, memory_.peak()};
}

std::pair<Status, std::string> SearchRun::explain_failure() const {
    const std::string examined = count_of(progress().counts.examined, "board");
    switch (*ending_) {
        case Ending::cancelled:
            return {Status::cancelled, fmt::format("Cancelled after examining {}.", examined)};
        case Ending::out_of_time:
            return {Status::limit, fmt::format("The time limit of {:g} s passed after examining {}.",
                                               method_.seconds_for(problem_.goal.size()), examined)};
        case Ending::out_of_memory:
            return {Status::limit, fmt::format("The memory limit of {} MB was reached after examining {}.",
                                               with_commas(method_.memory_limit_mb), examined)};
        case Ending::finished: break;
    }
    const std::string reason = is_solvable(problem_.start, problem_.goal)
                                   ? std::string(method_.strategy->when_exhausted)
                                   : why_unsolvable(problem_.start, problem_.goal);
    return {Status::exhausted, fmt::format("OPEN is empty after examining {}. {}", examined, reason)};
}

Result SearchRun::result() const {
    const Progress reached = progress();
    Result result{.lower_bound = best_lower_bound(problem_, reached.lower_bound),
                  .seconds = seconds_,
                  .peak_bytes = memory_.peak(),
                  .is_out_of_memory = ending_ == Ending::out_of_memory};
    if (reached.counts.generated > 0) result.counts = reached.counts;
    if (search_ && search_->solution() && ending_ != Ending::cancelled) {
        result.status = Status::solved;
        result.moves = *search_->solution();
    } else {
        std::tie(result.status, result.message) = explain_failure();
    }
    return result;
}

Result SearchRun::finish() {
    constexpr std::uint64_t steps_between_reports = 8192;
    while (advance(steps_between_reports)) {
        if (watch_.on_progress) watch_.on_progress(progress());
    }
    return result();
}

std::optional<Result> refusal(const Board& start, const Board& goal, const Method& method) {
    const auto usable = GoalChoice(goal).for_size(start.size()).and_then([&](const Board&) {
        return method.check(start.size());
    });
    if (!usable) return Result{.status = Status::invalid, .message = usable.error()};
    if (is_solvable(start, goal)) return std::nullopt;
    const std::string others = reachable_goals_text(start);
    return Result{.status = Status::unsolvable,
                  .message = why_unsolvable(start, goal) + (others.empty() ? "" : " ") + others};
}

Result solve(const Board& start, const Board& goal, const Method& method, const Watch& watch) {
    if (std::optional<Result> refused = refusal(start, goal, method)) return *refused;
    return SearchRun(start, goal, method, watch).finish();
}

}  // namespace tilewise
