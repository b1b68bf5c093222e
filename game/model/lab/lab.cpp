#include "game/model/lab/lab.h"

#include "solver/puzzle/solvability.h"
#include "solver/support/words.h"

namespace tilewise {

Lab::Lab(Executor& executor, Puzzle puzzle, Trace::Limits limits)
    : executor_(executor), limits_(limits), puzzle_(puzzle), recording_(executor) {
    open(std::move(puzzle), method_);
}

void Lab::open(Puzzle puzzle, const Method& method) {
    has_consent_ = (has_consent_ && puzzle == puzzle_) || is_solvable(puzzle.start, puzzle.goal);
    puzzle_ = std::move(puzzle);
    if (method.strategy->procedure != nullptr) method_ = method.fitted_to(puzzle_.goal.size());
    recording_.cancel();
    fault_.clear();
    moment_.reset();
    trace_.reset();
    tree_.reset();
    beyond_.reset();
    last_step_.reset();
    wanted_ = 0;
    picked_path_.clear();
    is_running_ = false;
    ++search_number_;
}

void Lab::pick(NodeId node) {
    picked_path_.clear();
    for (; trace_ && node != no_node; node = (*trace_)[node].parent) picked_path_.push_back(node);
    std::ranges::reverse(picked_path_);
}

void Lab::record() {
    recording_.start([puzzle = puzzle_, method = method_, limits = limits_](auto& link) {
        const Watch watch{link.stop(), [&](const Progress& progress) { link.report(progress); }};
        return std::make_shared<const Trace>(puzzle.start, puzzle.goal, method, limits, watch);
    });
}

void Lab::go_to(std::uint64_t step) {
    is_running_ = false;
    wanted_ = step;
    catch_up();
}

void Lab::step_by(int steps) {
    // Presses add up while the counts are a moment behind, but End is not a place to count from.
    const std::uint64_t from = is_running_ || wanted_ == Runner::to_the_end ? counts().examined : wanted_;
    go_to(steps < 0 ? from - std::min<std::uint64_t>(from, -steps) : from + steps);
}

void Lab::set_running(bool running) {
    if (trace_) go_to(running && is_at_end() ? 0 : counts().examined);
    is_running_ = running && has_consent_;
    owed_ = 1;
}

Counts Lab::counts() const {
    if (!trace_) return {};
    const bool is_beyond = wanted_ > trace_->last_step() && beyond_ && beyond_->steps() > trace_->last_step();
    return is_beyond ? *beyond_->report().result.counts : trace_->counts_at(moment_->step());
}

std::optional<Report> Lab::report() const {
    if (!is_at_end()) return std::nullopt;
    return trace_->result() ? Report{puzzle_.start, puzzle_.goal, method_, *trace_->result()}
                            : beyond_->report();
}

void Lab::catch_up() {
    if (!trace_) return;
    if (beyond_) beyond_->update();
    if (beyond_ && beyond_->is_finished()) last_step_ = beyond_->steps();
    if (wanted_ >= last_step_.value_or(Runner::to_the_end) && last_step_) wanted_ = *last_step_;
    if (const auto step = static_cast<Step>(std::min<std::uint64_t>(wanted_, trace_->last_step()));
        step != moment_->step())
        moment_->go_to(step);
    if (wanted_ > trace_->last_step()) {
        if (!beyond_) beyond_.emplace(executor_, puzzle_.start, puzzle_.goal, method_);
        // The last step is run to its outcome, which for a limit may not come at the same step again.
        beyond_->pursue(wanted_ == last_step_ && !beyond_->is_finished() ? Runner::to_the_end : wanted_);
        if (!beyond_->is_finished() && wanted_ == last_step_) {
            wanted_ = Runner::to_the_end;
            last_step_.reset();
        }
    }
    if (is_at_end()) is_running_ = false;
    if (picked() >= moment_->node_count()) picked_path_.clear();
    tree_->update(moment_->node_count());
    if (!is_past_record()) {
        narration_ = narrate(*trace_, moment_->step());
    } else if (const Result& result = beyond_->report().result; is_at_end()) {
        narration_ = {result.solved() ? Phase::goal : Phase::take,
                      result.solved()
                          ? fmt::format("The goal was reached in {}.", count_of(result.length(), "move"))
                          : result.message};
    } else {
        narration_ = {Phase::take, "The search goes on past the record, so only its counts are shown."};
    }
}

void Lab::update(double seconds) {
    if (has_consent_ && !trace_ && !recording_.is_running() && fault_.empty()) record();
    if (auto recorded = recording_.take(); recorded && !*recorded) {
        fault_ = "The search could not be recorded: " + recorded->error() + ".";
    } else if (recorded) {
        trace_ = std::move(**recorded);
        tree_.emplace(executor_, trace_);
        moment_.emplace(*trace_);
        if (trace_->result()) last_step_ = trace_->last_step();
    }
    if (is_running_ && trace_) {
        // Time that passed before Run was pressed, or in a stall, must not turn into a leap.
        owed_ += owed_ >= 1 ? 0 : std::min(seconds, 1 / slowest) * speed_;
        const auto due = static_cast<std::uint64_t>(owed_);
        owed_ -= static_cast<double>(due);
        wanted_ += std::min(due, Runner::to_the_end - wanted_);
    }
    catch_up();
}

std::optional<double> Lab::seconds_to_next_change() const {
    if (!fault_.empty()) return std::nullopt;
    if (has_consent_ && !trace_) return recording_.is_running() ? progress_interval : 0;
    if (is_running_) return (1 - owed_) / speed_;
    return std::nullopt;
}

void Lab::apply(const LabCommand& command) {
    std::visit([this](const auto& each) { on(each); }, command);
}

void Lab::on(const command::lab::GoTo& request) {
    go_to(request.step);
}

}  // namespace tilewise
