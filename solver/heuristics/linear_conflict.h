#pragma once

#include "solver/heuristics/heuristic.h"
#include "solver/heuristics/manhattan.h"

namespace tilewise {

/// Manhattan, plus 2 for each of the fewest tiles that must leave a row or column so that the rest of its
/// own tiles are in order. Counting each pair in conflict instead would overestimate.
class LinearConflict final : public Heuristic {
public:
    explicit LinearConflict(const Board& goal) : size_(goal.size()), manhattan_(goal) {}

    double estimate(Cells cells) const override;
    double estimate_after(Cells cells, Slide slide, double before) const override;
    Working explain(const Board& board) const override;

private:
    struct Line {
        bool is_row;
        int index;
    };

    int cell_at(Line line, int offset) const {
        return line.is_row ? size_.cell(line.index, offset) : size_.cell(offset, line.index);
    }

    /// The offsets along a line of the tiles that must leave it, as bits.
    template <typename TileAt>
    unsigned leavers(Line line, TileAt tile_at) const;

    template <typename Visit>
    void for_each_line(Cells cells, Visit visit) const;

    Size size_;
    Manhattan manhattan_;
};

}  // namespace tilewise
