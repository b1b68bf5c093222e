#pragma once

#include "game/ui/board/picture_tiles.h"

namespace tilewise::ui {

/// The goal, large enough to read on any size of board.
class GoalDialog final : public Dialog {
public:
    explicit GoalDialog(Board goal) : goal_(std::move(goal)) {}

    std::string title() const override { return "The goal"; }
    Point size() const override { return goal_.size().cells() > 36 ? Point{660, 660} : Point{400, 400}; }
    void draw(Frame& frame, Rect content) override { draw_goal(frame, content, goal_); }

private:
    Board goal_;
};

}  // namespace tilewise::ui
