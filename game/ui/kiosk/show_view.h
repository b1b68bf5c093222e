#pragma once

#include "game/model/kiosk/show.h"
#include "game/ui/board/board_view.h"
#include "game/ui/kiosk/sign.h"

namespace tilewise::ui {

/// Draws the scene on show, and the invitation to touch.
class ShowView {
public:
    void draw(const Sign& sign, Rect window, const Show& show, const std::string& title);

private:
    void draw_scene(const Sign& sign, Rect area, const Scene& scene, double second);
    void draw_solving(const Sign& sign, Rect area, const SolvingScene& scene, double second);

    BoardView board_;
    std::uint64_t scenes_shown_ = 0;
};

}  // namespace tilewise::ui
