#pragma once

#include "game/ui/kit/board_art.h"

namespace tilewise::ui {

/// The goal, large enough to read on any size of board.
class GoalDialog final : public Dialog {
public:
    explicit GoalDialog(Board goal) : goal_(std::move(goal)) {}

    std::string title() const override { return "The goal"; }
    Point size() const override { return goal_.size().cells() > 36 ? Point{660, 660} : Point{400, 400}; }
    void draw(Frame& frame, Rect content) override { draw_still_board(frame, content, goal_, goal_); }

private:
    Board goal_;
};

}  // namespace tilewise::ui
