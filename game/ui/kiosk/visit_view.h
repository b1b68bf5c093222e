#pragma once

#include "game/model/kiosk/kiosk.h"
#include "game/ui/board/board_view.h"
#include "game/ui/kiosk/sign.h"

namespace tilewise::ui {

/// Draws a visit: the choice of a level, and then the board with its panel.
class VisitView {
public:
    void draw(const Sign& sign, Rect window, Kiosk& kiosk);
    bool take_pointer(const Pointer& pointer, Visit& visit);

private:
    BoardView board_;
};

}  // namespace tilewise::ui
