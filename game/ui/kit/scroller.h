#pragma once

#include <functional>

#include "game/ui/kit/frame.h"

namespace tilewise::ui {

/// A list of equal rows that shows whole rows only, so its cost does not depend on its length.
class Scroller {
public:
    /// Works the wheel and the bar, and draws each row in view.
    void draw(Frame& frame, Rect area, std::int64_t rows, float row_height,
              const std::function<void(Rect, std::int64_t)>& draw_row);

private:
    double first_ = 0;
};

}  // namespace tilewise::ui
