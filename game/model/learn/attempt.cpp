#include "game/model/learn/attempt.h"

#include <algorithm>

#include "game/model/learn/facts.h"
#include "solver/puzzle/solvability.h"

namespace tilewise {
namespace {

constexpr double seconds_before_nudge = 30;

}  // namespace

Attempt::Attempt(Exercise exercise) : exercise_(std::move(exercise)), board_(exercise_.board) {
    if (step().task == Task::slide && !step().moves && !step().must_be_shortest)
        coach_.emplace(board_, step().goal);
    // There is no choice about the start, so picking begins with its children.
    if (exercise_.trace)
        moment_.emplace(*exercise_.trace).go_to(step().task == Task::pick ? 1 : exercise_.trace->last_step());
}

std::string Attempt::with_play_filled(std::string_view text) const {
    const auto value = [&](std::string_view name) -> Expected<std::string> {
        const auto is_own = [&](Tile tile) {
            return name == "moves" || std::ranges::count(step().target, tile) > 0;
        };
        return with_commas(std::ranges::count_if(tiles_moved(exercise_.board, moves_), is_own));
    };
    return fill_in(text, value).value_or("");
}

std::string Attempt::live_text() const {
    return with_play_filled(Facts{board_, step().goal}.fill(step().live).value_or(""));
}

void Attempt::say(Tone tone, std::string remark) {
    tone_ = tone;
    remark_ = std::move(remark);
    idle_seconds_ = 0;
}

void Attempt::err(std::string remark) {
    // Where the remark gives no reason of its own, the nudge comes with the first slip.
    const bool needs_reason = step().task == Task::choice || step().task == Task::tap;
    if ((++errors_ > 1 || needs_reason) && !step().nudge.empty()) {
        helps_ = std::max(helps_, 1);
        remark += " " + with_play_filled(step().nudge);
    }
    say(Tone::wrong, std::move(remark));
}

void Attempt::finish() {
    is_done_ = true;
    say(Tone::right, step().done.empty() ? "That is right." : with_play_filled(step().done));
}

void Attempt::moved() {
    if (coach_) coach_->follow(board_);
    say(Tone::plain, helps_ == 1 ? with_play_filled(step().nudge) : "");
    if (step().moves) {
        if (move_count() >= *step().moves) finish();
    } else if (exercise_.distances &&
               move_count() + exercise_.distances->distance(board_) > exercise_.usual_moves) {
        say(Tone::wrong, "That way is longer than the shortest. Take the move back, and try another.");
    } else if (exercise_.is_target(board_)) {
        finish();
    } else if (coach_ && !coach_->warning().empty() && (coach() != nullptr || !step().start.empty())) {
        say(Tone::wrong, coach_->warning());
    } else if (constexpr int slack = 12; helps_ == 0 && move_count() > 3 * exercise_.usual_moves + slack) {
        ask_for_help();
    }
}

void Attempt::slide(Move move) {
    if (step().task != Task::slide || is_done_ || !board_.can_slide(move)) return;
    board_.slide(move);
    if (step().must_be_shortest) {
        append_or_cancel(moves_, move);
    } else {
        moves_.push_back(move);
    }
    moved();
}

void Attempt::undo() {
    if (moves_.empty() || is_done_) return;
    board_.slide(opposite(moves_.back()));
    moves_.pop_back();
    moved();
}

void Attempt::start_over() {
    while (!moves_.empty() && !is_done_) undo();
    if (!is_done_) say(Tone::plain, "");
}

void Attempt::mark(int cell) {
    if (std::ranges::count(exercise_.cells_to_tap, cell) == 0)
        return err(cell == board_.blank() ? "That is the blank, not a tile."
                                          : fmt::format("Not {}.", board_[cell]));
    if (std::ranges::count(marked_, cell) == 0) marked_.push_back(cell);
    if (marked_.size() == exercise_.cells_to_tap.size()) return finish();
    say(Tone::right, "Yes, and there is more to find.");
}

void Attempt::swap(int cell) {
    if (cell == board_.blank()) return err("Pick two tiles, and leave the blank where it is.");
    if (std::erase(marked_, cell) == 0) marked_.push_back(cell);
    if (marked_.size() < 2) return say(Tone::plain, marked_.empty() ? "" : "Now the other one.");
    board_.swap_cells(marked_[0], marked_[1]);
    finish();
}

void Attempt::tap(int cell) {
    if (is_done_) return;
    if (step().task == Task::tap) mark(cell);
    if (step().task == Task::swap) swap(cell);
    if (step().task != Task::slide) return;
    const Moves run = board_.run_to(cell);
    if (run.empty() && cell != board_.blank())
        say(Tone::plain,
            fmt::format("{} is not in line with the blank, so it cannot slide yet.", board_[cell]));
    for (const Move move : run) slide(move);
}

void Attempt::answer(std::int64_t value) {
    if (is_done_ || (step().task != Task::number && step().task != Task::choice)) return;
    if (value == exercise_.answer) return finish();

    err(step().task == Task::choice
            ? "That is not it."
            : fmt::format("{} is too {}.", with_commas(value), value < exercise_.answer ? "low" : "high"));
}

void Attempt::pick(NodeId node) {
    if (is_done_ || step().task != Task::pick || node >= moment_->node_count()) return;
    const Trace& trace = *exercise_.trace;
    const NodeId next = trace.current_at(moment_->step() + 1);
    if (moment_->state_of(node) != NodeState::open)
        return err("That board has been examined. Pick one that waits in OPEN, ringed in blue.");
    if (node != next) {
        const bool ties =
            trace.method().strategy->is_informed() && score_text(trace, node) == score_text(trace, next);
        return err(!ties ? "Another board goes before that one."
                   : trace.method().strategy->uses.ties && trace[node].h != trace[next].h
                       ? "It ties with another. A tie goes to the least h."
                       : "It ties with another. A tie goes to the older board.");
    }
    moment_->go_to(moment_->step() + 1);
    helps_ = std::min(helps_, 1);
    if (moment_->step() == trace.last_step()) return finish();
    say(Tone::right,
        fmt::format("Yes: #{} {}. Which is next?", moment_->step(), why_chosen(trace, moment_->step())));
}

std::optional<Move> Attempt::hint() const {
    if (coach() != nullptr) return coach_->move();
    if (is_done_ || helps_ < 2 || !exercise_.distances) return std::nullopt;
    return tone_ == Tone::wrong ? opposite(moves_.back())
                                : exercise_.distances->shortest_path(board_).front();
}

NodeId Attempt::hinted_node() const {
    return step().task == Task::pick && !is_done_ && helps_ > 1
               ? exercise_.trace->current_at(moment_->step() + 1)
               : no_node;
}

void Attempt::give_away() {
    if (coach_) {
        if (helps_ > 2 || step().shows_coach) coach_->help_more();
        say(Tone::plain, "");
    } else if (step().task == Task::number && (helps_ > 2 || !exercise_.working)) {
        say(Tone::plain, fmt::format("The answer is {}.", with_commas(exercise_.answer)));
    } else if (step().task == Task::choice) {
        say(Tone::plain, fmt::format("The answer is “{}”.", step().options[exercise_.answer]));
    } else if (step().task == Task::tap && !exercise_.working) {
        say(Tone::plain, "Tap each tile that touches the blank along a side.");
    } else if (step().task == Task::swap || step().moves) {
        say(Tone::plain, step().moves ? "Any move will do." : "Any two tiles will do.");
    } else if (tone_ != Tone::wrong || step().task != Task::slide) {
        say(Tone::plain, step().task == Task::pick ? "The next board is ringed in green."
                                                   : "Look at the marks on the board.");
    }
}

void Attempt::ask_for_help() {
    if (is_done_) return;
    helps_ = std::max(helps_ + 1, step().nudge.empty() ? 2 : 1);
    if (helps_ > 1) return give_away();
    if (tone_ != Tone::wrong || !exercise_.distances) say(Tone::plain, with_play_filled(step().nudge));
}

std::optional<double> Attempt::seconds_to_nudge() const {
    return is_done_ || helps_ > 0 || step().nudge.empty()
               ? std::nullopt
               : std::optional(seconds_before_nudge - idle_seconds_);
}

void Attempt::pass_time(double seconds) {
    idle_seconds_ += seconds;
    if (seconds_to_nudge().value_or(1) <= 0) ask_for_help();
}

}  // namespace tilewise
