#pragma once

#include <string>
#include <vector>

#include "solver/puzzle/board.h"

namespace tilewise {

/// A heuristic worked out on one board, in a form that any view can draw.
struct Working {
    struct Note {
        int cell = 0;
        std::string text;       ///< what this tile adds
        int group = 0;          ///< notes of one group share a colour
        int towards = no_cell;  ///< a cell to draw a route to
    };
    struct Table {
        std::string line;                      ///< "row" or "column"
        std::vector<std::vector<int>> counts;  ///< [line a tile is in][line it belongs in]
        int moves = 0;
    };

    std::string sum;  ///< how the notes or tables make the value
    std::vector<Note> notes;
    std::vector<Table> tables;
};

/// One tile's move, as an incremental heuristic needs it.
struct Slide {
    Tile tile;
    int from;
    int to;
};

/// An estimate of the moves from a board to one goal. Immutable, so threads can share it.
class Heuristic {
public:
    virtual ~Heuristic() = default;

    virtual int estimate(Cells cells) const = 0;

    /// The estimate for `cells`, which is one slide on from a board whose estimate was `before`.
    virtual int estimate_after(Cells cells, Slide /*slide*/, int /*before*/) const { return estimate(cells); }

    virtual Working explain(const Board& board) const = 0;
};

}  // namespace tilewise
