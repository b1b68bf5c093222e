#pragma once

#include <cstdint>

#include "game/ui/kit/element.h"

/// Scrolling by the wheel, a drag, the bar, Page Up and Page Down, and the keyboard's focus. It is ours
/// because ImGui's neither follows a finger nor serves a million rows of unequal height. The bar lies just
/// outside the element, in its parent's padding.
namespace tilewise::ui {

/// The child, squeezed down to its least height, and scrolled at its natural height if even that is too
/// much. It grows. A change of `key` goes back to the top.
Element scrolling(Element child, int key = 0);

struct ListStyle {
    float gap = space::tiny;
    int rows_wanted = 6;  ///< for its natural height
    int key = 0;
};
/// Rows that are made only when they are in view, so its cost does not depend on its length. It grows.
Element list(std::ptrdiff_t rows, std::function<Element(std::ptrdiff_t)> row_at, ListStyle style = {});

/// The same with equal cells, as many to a row as fit.
Element tiled_list(std::ptrdiff_t cells, float least_width, std::function<Element(std::ptrdiff_t)> cell_at,
                   ListStyle style = {});

}  // namespace tilewise::ui
