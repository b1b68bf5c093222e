#pragma once

#include <utility>

#include "solver/puzzle/size.h"

namespace tilewise {

/// One of the eight ways to turn or flip a board. The flips come first.
struct Symmetry {
    static constexpr int count = 8;

    bool flips_rows = false;
    bool flips_columns = false;
    bool transposes = false;

    /// From 0, which changes nothing, to 7. Those that transpose come last.
    static constexpr Symmetry numbered(int number) {
        return {(number & 1) != 0, (number & 2) != 0, (number & 4) != 0};
    }

    constexpr Size image(Size size) const { return transposes ? Size{size.height, size.width} : size; }

    constexpr int image(Size size, int cell) const {
        int row = flips_rows ? size.height - 1 - size.row(cell) : size.row(cell);
        int column = flips_columns ? size.width - 1 - size.column(cell) : size.column(cell);
        if (transposes) std::swap(row, column);
        return image(size).cell(row, column);
    }

    /// The move on the board itself that a move on its image stands for.
    constexpr Move original(Move move) const {
        constexpr MoveOrder transposed{Move::left, Move::right, Move::up, Move::down};
        if (transposes) move = transposed[index_of(move)];
        return (is_vertical(move) ? flips_rows : flips_columns) ? opposite(move) : move;
    }
};

}  // namespace tilewise
