#pragma once

#include "game/model/kiosk/kiosk.h"
#include "game/ui/board/board_view.h"

namespace tilewise::ui {

/// Draws the scene on show, and the invitation to touch.
class ShowView {
public:
    void draw(Frame& frame, Rect room, const Kiosk& kiosk);

private:
    BoardView board_;
    std::uint64_t scenes_shown_ = 0;
};

}  // namespace tilewise::ui
