#include "game/ui/play/hover_sliding.h"

#include <algorithm>
#include <utility>

namespace tilewise::ui {

Response HoverSliding::take(const Pointer& pointer, int under, const Board& board) {
    const int before = std::exchange(under_, under);
    if (std::exchange(at_, pointer.at) != pointer.at) has_moved_ = true;
    switch (pointer.action) {
        case Pointer::Action::press: return press(board);
        case Pointer::Action::release:
            if (grip_ == Grip::pressed) grip_ = Grip::hovering;
            return {};
        case Pointer::Action::cancel: *this = {}; return {};
        case Pointer::Action::move: break;
    }
    if (under == no_cell) return {};
    if (grip_ == Grip::loose) {
        headings_.clear();
        if (under == board.blank()) grip_ = Grip::hovering;
        return {};
    }
    return under != before ? enter(board) : Response();
}

Response HoverSliding::press(const Board& board) {
    const bool has_stroke = !std::exchange(headings_, {}).empty();
    if (under_ == no_cell) {
        grip_ = Grip::loose;
        // The press itself is left for the control.
        return has_stroke ? Response{false, {command::WithdrawStroke{}}} : Response();
    }
    const bool ends_on_the_blank = under_ == board.blank() || !board.run_to(under_).empty();
    grip_ = ends_on_the_blank ? Grip::pressed : Grip::loose;
    return Response::with(command::SlideCell{under_});
}

Response HoverSliding::enter(const Board& board) {
    const Moves run = board.run_to(under_);
    if (run.empty()) return {};
    if (grip_ == Grip::pressed) return Response::with(command::SlideCell{under_});
    const auto has_gone = [&](Move way) { return std::ranges::count(headings_, way) > 0; };
    if (has_gone(opposite(run.front()))) headings_.clear();
    const bool begins_stroke = headings_.empty();
    if (!has_gone(run.front())) headings_.push_back(run.front());
    return Response::with(command::HoverCell{under_, begins_stroke});
}

bool HoverSliding::look(double now, bool is_on_a_control) {
    if (std::exchange(has_moved_, false)) rests_at_ = now + seconds_of_a_rest;
    if (!rests_at_ || now < *rests_at_) return false;
    rests_at_.reset();
    if (under_ != no_cell) {
        headings_.clear();
        return false;
    }
    if (grip_ == Grip::hovering) grip_ = Grip::loose;
    // A trip may halt on its way, so the stroke is kept until it reaches a control or the board again.
    return is_on_a_control && !std::exchange(headings_, {}).empty();
}

}  // namespace tilewise::ui
