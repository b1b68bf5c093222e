#pragma once

#include "game/model/kiosk/kiosk.h"
#include "game/ui/board/board_view.h"
#include "game/ui/kiosk/lettering.h"

namespace tilewise::ui {

/// Draws a visit: its choices, its game and its ending.
class VisitView {
public:
    void draw(Frame& frame, Rect room, const Kiosk& kiosk);
    BoardGesture::Reading take_pointer(const Pointer& pointer, const Visit& visit);

private:
    Element page_of(const Lettering& lettering, Rect room, const Visit& visit);
    Element game_page(const Lettering& lettering, Rect room, const Visit& visit);

    BoardView board_;
    std::array<BoardView, 2> replays_;
};

}  // namespace tilewise::ui
