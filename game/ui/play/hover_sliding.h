#pragma once

#include <optional>

#include "game/model/play/commands.h"
#include "game/ui/kit/screen.h"

namespace tilewise::ui {

/// Sliding by hovering. It takes hold when the pointer is on the blank, and each slide is made at once. A
/// stroke is the slides since the pointer last rested or turned back; one that runs off the board and ends on
/// a control was only a trip there, and is withdrawn.
class HoverSliding {
public:
    static constexpr double seconds_of_a_rest = 0.25;

    /// `under` is the cell under the pointer, or no_cell.
    Response take(const Pointer& pointer, int under, const Board& board);

    /// For every frame. Returns whether the last stroke is to be withdrawn.
    bool look(double now, bool is_on_a_control);
    /// When the pointer will count as resting, if it does not yet.
    std::optional<double> rests_at() const { return rests_at_; }

private:
    enum class Grip {
        loose,     ///< nothing slides until the pointer is on the blank
        hovering,  ///< the blank follows the pointer
        pressed,   ///< the same under a button or a finger, whose slides are always meant
    };

    Response press(const Board& board);
    Response enter(const Board& board);

    Grip grip_ = Grip::loose;
    int under_ = no_cell;
    Moves headings_;  ///< each way that the stroke has gone; empty if there is no stroke
    Point at_;
    bool has_moved_ = false;  ///< since the last frame
    std::optional<double> rests_at_;
};

}  // namespace tilewise::ui
