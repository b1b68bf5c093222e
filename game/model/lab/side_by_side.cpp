#include "game/model/lab/side_by_side.h"

#include <algorithm>

namespace tilewise {
namespace {

constexpr Trace::Limits half_of_the_lab{.nodes = Trace::Limits().nodes / 2};

/// A* finds 9 moves on it, and greedy 11.
Puzzle telling_puzzle() {
    const Size size{3, 3};
    return {Board(size, {1, 2, 3, 5, 8, 0, 4, 6, 7}), standard_goal(size), "Haste goes the long way"};
}

}  // namespace

SideBySide::SideBySide(const Solvers& solvers)
    : left_(solvers, telling_puzzle(), half_of_the_lab), right_(solvers, telling_puzzle(), half_of_the_lab) {
    right_.open(telling_puzzle(), {.strategy = hasty_strategy_to_study()});
}

void SideBySide::open(const Puzzle& puzzle, const std::array<Method, 2>& methods) {
    left_.open(puzzle, methods[0]);
    right_.open(left_.puzzle(), methods[1]);
    step_ = 0;
    is_running_ = false;
}

bool SideBySide::has_searches() const {
    const auto has_search = [](const Lab& lab) {
        return lab.stage() == Lab::Stage::recording || lab.stage() == Lab::Stage::recorded;
    };
    return has_search(left_) && has_search(right_);
}

bool SideBySide::is_record_full(std::size_t index) const {
    const std::shared_ptr<const Trace> trace = side(index).trace();
    return trace && !trace->result() && step() >= trace->last_step();
}

std::optional<std::uint64_t> SideBySide::last_step() const {
    if (!left_.trace() || !right_.trace()) return std::nullopt;
    return std::max(left_.trace()->last_step(), right_.trace()->last_step());
}

void SideBySide::go_to(std::uint64_t step) {
    step_ = step;
    for (Lab* const lab : {&left_, &right_}) {
        if (lab->trace())
            lab->apply(command::lab::GoTo{std::min<std::uint64_t>(step, lab->trace()->last_step())});
    }
}

void SideBySide::apply(const LabCommand& command) {
    is_running_ = std::holds_alternative<command::lab::Run>(command) && has_searches();
    pace_.restart();
    if (const auto* wanted = std::get_if<command::lab::GoTo>(&command)) {
        go_to(std::min<std::uint64_t>(wanted->step, never));
    } else if (const auto* by = std::get_if<command::lab::StepBy>(&command)) {
        go_to(std::max<std::int64_t>(0, static_cast<std::int64_t>(step()) + by->steps));
    } else if (std::holds_alternative<command::lab::GoToEnd>(command)) {
        go_to(never);
    } else if (std::holds_alternative<command::lab::SearchAnyway>(command)) {
        left_.apply(command);
        right_.apply(command);
    }
}

void SideBySide::update(double seconds) {
    left_.update(0);
    right_.update(0);
    go_to(step() + (is_running_ && last_step() ? pace_.steps_due(seconds) : 0));
    if (is_at_end()) is_running_ = false;
}

std::optional<double> SideBySide::seconds_to_next_change() const {
    for (const Lab* const lab : {&left_, &right_}) {
        if (const std::optional<double> due = lab->seconds_to_next_change()) return due;
    }
    return is_running_ ? std::optional(pace_.seconds_to_next_step()) : std::nullopt;
}

}  // namespace tilewise
