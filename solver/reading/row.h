#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "solver/puzzle/size.h"

namespace tilewise {

/// One row of a board as it was written, before it is known which board it belongs to.
struct Row {
    std::vector<int> tiles;

    /// Empty cells at each end. One of them is the blank only if the row is one short.
    int empty_before = 0;
    int empty_after = 0;

    /// A line that holds a whole board, such as "1 2/3 0", belongs with no other line.
    bool opens_board = false;
    bool closes_board = false;
    std::optional<Size> stated_size;

    /// The value, if the row is one unbroken number. It may be a header rather than tiles.
    std::optional<int> lone_number;

    std::string fault;       ///< why the line is unreadable, if it is
    bool has_words = false;  ///< so that, although unreadable, it may be a title

    int line = 0;
    bool follows_gap = false;

    int width() const { return static_cast<int>(tiles.size()); }
    bool can_be(int cells) const {
        return width() == cells || (width() + 1 == cells && empty_before + empty_after > 0);
    }
    bool is_as_wide_as(const Row& other) const { return can_be(other.width()) || other.can_be(width()); }
};

/// The rows on one line: none if it is empty or a comment, and just one if it is unreadable.
///
///     line  = [ width "x" height ":" ] row { ( "/" | closing bracket ) row } [ "#" comment ]
///     row   = 16 hex digits | digits run together | cell { separator cell }
///     cell  = number | x X _ - . * | nothing, between commas or semicolons
std::vector<Row> rows_of_line(std::string_view line);

}  // namespace tilewise
