#include "game/ui/board/board_gesture.h"

#include <algorithm>
#include <cmath>

namespace tilewise::ui {
namespace {

float along(Point travel, Move move) {
    return travel.x * tile_heading(move).x + travel.y * tile_heading(move).y;
}

}  // namespace

float BoardGesture::pull(const Moves& run) const {
    return run.empty() ? 0 : std::clamp(along(travel_, run.front()), 0.0F, 1.0F);
}

int BoardGesture::cell_at_release(const Board& board) const {
    if (is_tap_) return pressed_;
    const Moves run = held_run(board);
    if (!run.empty() && along(swipe_, run.front()) >= 1) return pressed_;
    // Any other stroke is a swipe, which slides the tile that can go that way.
    const Move move = std::ranges::max(all_moves, {}, [&](Move each) { return along(swipe_, each); });
    return along(swipe_, move) >= 1.5F ? board.size().neighbour(board.blank(), move) : no_cell;
}

BoardGesture::Reading BoardGesture::take(const Pointer& pointer, int under, float pitch, const Board& board) {
    const bool is_press = pointer.action == Pointer::Action::press;
    if (is_press) {
        *this = {};
        pressed_ = under;
        pressed_on_ = board;
        from_ = pointer.at;
    }
    if (!holds(board)) {
        pressed_ = no_cell;
        return {};
    }

    const float shortest_swipe = std::min(pitch * 0.35F, 22.0F);
    travel_ = (pointer.at - from_) * (1 / pitch);
    swipe_ = (pointer.at - from_) * (1 / shortest_swipe);
    is_tap_ = is_tap_ && std::hypot(swipe_.x, swipe_.y) < 1;
    if (is_press || pointer.action == Pointer::Action::move) return {true};
    const int cell = pointer.action == Pointer::Action::release ? cell_at_release(board) : no_cell;
    pressed_ = no_cell;
    return {true, cell};
}

}  // namespace tilewise::ui
