#pragma once

#include <array>
#include <compare>
#include <cstdlib>
#include <optional>
#include <vector>

#include "solver/puzzle/move.h"

namespace tilewise {

inline constexpr int min_side = 2;
inline constexpr int max_side = 20;
inline constexpr int max_cells = max_side * max_side;
inline constexpr int no_cell = -1;

/// The shape of a board. Cells are numbered from 0, row by row.
struct Size {
    int width = 0;
    int height = 0;

    constexpr int cells() const { return width * height; }
    constexpr int row(int cell) const { return cell / width; }
    constexpr int column(int cell) const { return cell % width; }
    constexpr int cell(int at_row, int at_column) const { return at_row * width + at_column; }

    constexpr bool is_playable() const {
        return width >= min_side && width <= max_side && height >= min_side && height <= max_side;
    }

    /// Rows plus columns between two cells.
    int steps(int from, int to) const {
        return std::abs(row(from) - row(to)) + std::abs(column(from) - column(to));
    }

    /// The adjacent cell, or no_cell past an edge.
    constexpr int neighbour(int from, Move move) const {
        switch (move) {
            case Move::up: return from >= width ? from - width : no_cell;
            case Move::down: return from + width < cells() ? from + width : no_cell;
            case Move::left: return column(from) > 0 ? from - 1 : no_cell;
            case Move::right: return column(from) + 1 < width ? from + 1 : no_cell;
        }
        return no_cell;
    }

    /// The move that takes the blank from one cell to the other, if they are adjacent.
    constexpr std::optional<Move> move_between(int from, int to) const {
        for (const Move move : all_moves) {
            if (to != no_cell && neighbour(from, move) == to) return move;
        }
        return std::nullopt;
    }

    auto operator<=>(const Size&) const = default;
};

/// For each cell, its neighbour by each move: what Size::neighbour gives, without its divisions.
std::vector<std::array<int, 4>> neighbour_table(Size size);

/// The cells `depth` in from the rim, clockwise from their top left corner.
std::vector<int> ring(Size size, int depth = 0);

}  // namespace tilewise
