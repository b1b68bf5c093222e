#pragma once

#include "game/model/core/editor.h"
#include "game/ui/kit/frame.h"

namespace tilewise::ui {

class EditorDialog final : public Dialog {
public:
    EditorDialog(const Board& start, const Board& goal, std::string_view verb = "Play")
        : verb_(verb), editor_(start, goal), random_(start.hash()) {}

    std::string title() const override { return "Set up your own board"; }
    Point size() const override { return {880, 660}; }
    void draw(Frame& frame, Rect content) override;

private:
    void draw_side(Frame& frame, Rect area, Editor::Side side);
    void draw_verdict(Frame& frame, Rect row);

    std::string verb_;
    Editor editor_;
    Random random_;
};

}  // namespace tilewise::ui
