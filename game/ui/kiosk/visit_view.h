#pragma once

#include "game/model/kiosk/kiosk.h"
#include "game/ui/board/board_view.h"
#include "game/ui/kiosk/lettering.h"

namespace tilewise::ui {

/// Draws a visit: the choice of a level, or the board with a panel beside it.
class VisitView {
public:
    void draw(Frame& frame, Rect room, const Visit& visit, const Phrasebook& words);
    BoardGesture::Reading take_pointer(const Pointer& pointer, const Visit& visit);

private:
    Element game_page(const Lettering& lettering, Rect room, const Visit& visit);

    BoardView board_;
};

}  // namespace tilewise::ui
