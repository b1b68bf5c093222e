#pragma once

#include "game/ui/kit/boxes.h"

/// Containers. Each takes its size from its content, and from the spacings in metrics.h.
namespace tilewise::ui {

/// Where content goes when there is more room than it takes.
enum class Place { start, centre, end, stretch };

struct ColumnStyle {
    float gap = space::small;
    Place down = Place::start;  ///< if no child grows
};
/// Children from the top down, each as wide as the column.
Element column(Elements children, ColumnStyle style = {});

struct RowStyle {
    float gap = space::small;
    Place across = Place::start;  ///< if no child grows
    Place down = Place::centre;
};
/// Children side by side. They give way down to their least widths, and then the row goes on below.
Element row(Elements children, RowStyle style = {});

struct GridStyle {
    float gap = space::small;
    float least_width = 0;  ///< of a cell, if its content asks for less
    int most_columns = 100;
};
/// Cells of one width, in as many columns as fit, and in rows that are as evenly filled as can be.
Element grid(Elements cells, GridStyle style = {});

struct TableRow {
    Elements cells;
    Element behind;  ///< drawn under the whole row, to light it or to make it a control
};
struct TableStyle {
    float gap = space::small;
    Span row_height;     ///< if its content asks for less
    float overhang = 0;  ///< of what is behind a row, to each side
};
/// Rows whose cells line up. A column grows if one of its cells does.
Element table(std::vector<TableRow> rows, TableStyle style = {});

/// The first choice that has its natural width, or else the last.
Element first_that_fits(Elements choices);

/// All in one rectangle, the first lowest.
Element layers(Elements children);

/// Gives the child no more than its natural size, or `most_width` if that is set, and places it in the room.
Element placed(Element child, Place across, Place down = Place::centre, float most_width = 0);

}  // namespace tilewise::ui
