#pragma once

#include "game/ui/board/board_art.h"
#include "game/ui/kit/pointer.h"

namespace tilewise::ui {

/// Reads taps, drags and swipes on a board as cells to slide. A gesture is of the board that it began on, and
/// ends if anything else moves that.
class BoardGesture {
public:
    struct Reading {
        bool is_ours = false;
        int cell = no_cell;  ///< to slide now, with the tiles between it and the blank
    };

    /// `under` is the cell under the pointer, or no_cell, and `pitch` the distance between cells.
    Reading take(const Pointer& pointer, int under, float pitch, const Board& board);

    /// The run of tiles in hand, as the moves that would slide it; empty if none.
    Moves held_run(const Board& board) const { return holds(board) ? board.run_to(pressed_) : Moves(); }
    /// How far a run has been pulled its way, from 0 to 1 cell.
    float pull(const Moves& run) const;

private:
    bool holds(const Board& board) const { return pressed_ != no_cell && pressed_on_ == board; }
    int cell_at_release(const Board& board) const;

    int pressed_ = no_cell;
    std::optional<Board> pressed_on_;
    Point from_;
    Point travel_;        ///< in cells
    Point swipe_;         ///< in units of the shortest swipe
    bool is_tap_ = true;  ///< the pointer has not yet strayed
};

}  // namespace tilewise::ui
