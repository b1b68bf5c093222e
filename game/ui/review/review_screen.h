#pragma once

#include "game/model/session.h"
#include "game/ui/board/board_view.h"
#include "game/ui/kit/screen.h"

namespace tilewise::ui {

/// A game replayed on the board, beside its chart and the verdict on each move.
class ReviewScreen final : public Screen {
public:
    explicit ReviewScreen(Session& session) : session_(session) {}

    void draw(Frame& frame, Rect area) override;
    bool take_key(const SDL_KeyboardEvent& event, bool keyboard_in_panels) override;
    bool take_pointer(const Pointer& pointer) override;

private:
    Reviewer& reviewer() const { return *session_.reviewer; }
    void draw_board(Frame& frame, Rect area);
    void draw_summary(Frame& frame, Rect rect) const;
    void draw_verdict(Frame& frame, Rect rect) const;
    void draw_chart(Frame& frame, Rect rect) const;

    Session& session_;
    BoardView board_;
};

}  // namespace tilewise::ui
