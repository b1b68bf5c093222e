#pragma once

#include "game/ui/kit/screen.h"
#include "game/ui/kit/scroller.h"
#include "game/ui/lab/tree_card.h"

namespace tilewise::ui {

class LabScreen final : public Screen {
public:
    explicit LabScreen(Session& session) : session_(session), lab_(session.lab), tree_(session.lab) {}

    void draw(Frame& frame, Rect area) override;
    bool take_key(const SDL_KeyboardEvent& event, bool keyboard_in_panels) override;

private:
    void draw_toolbar(Frame& frame, Rect row);
    void draw_timeline(Frame& frame, Rect row);
    void draw_waiting(Frame& frame, Rect rect);
    void draw_side(Frame& frame, Rect area, bool is_beside);

    Session& session_;
    Lab& lab_;
    TreeCard tree_;
    std::array<Scroller, 2> scrollers_;
    std::string typed_step_;
    bool is_typing_ = false;
};

}  // namespace tilewise::ui
