#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "solver/puzzle/board.h"
#include "solver/reading/labels.h"

namespace tilewise {

/// One row of a board as it was written, before it is known which board it belongs to.
struct Row {
    /// Where a cell lies on its line, in letters; or in fields, if bars or tabs part the cells.
    struct Place {
        int first;
        int end;
    };

    std::vector<int> tiles;  ///< as cells.h has them
    std::vector<Place> places;
    int line_end = 0;

    /// Empty cells at each end. One of them is the blank only if the row is one short.
    int empty_before = 0;
    int empty_after = 0;

    /// A line that holds a whole board, such as "1 2/3 0", belongs with no other line.
    bool opens_board = false;
    bool closes_board = false;
    std::optional<Size> stated_size;

    bool is_run = false;  ///< its cells are run together

    /// What else the line may be, if it is no row: a header's number or size, or rows of digits.
    std::optional<int> lone_number;
    std::optional<Size> lone_size;
    std::optional<Board> digit_rows;

    std::string fault;        ///< why the line is unreadable, if it is
    bool has_words = false;   ///< so that it may be a title
    std::string words_fault;  ///< for a line with words and cells that is neither title nor row
    Role role = Role::none;

    int line = 0;
    bool follows_gap = false;

    int width() const { return static_cast<int>(tiles.size()); }
    bool is_lettered() const;
    /// Where its columns leave out just one of a full row's, if they plainly do.
    std::optional<int> gap_under(const Row& full) const;
    bool can_be_as_wide_as(const Row& other) const;
    bool is_as_wide_as(const Row& other) const {
        return can_be_as_wide_as(other) || other.can_be_as_wide_as(*this);
    }
    /// Whether the two could be rows of one grid, by their look.
    bool is_like(const Row& other) const;
};

/// The rows on one line: none if it is empty, and just one if it is unreadable.
///
///     line  = [ width "x" height ":" | words ] row { ( "/" | closing bracket ) row } [ words ]
///     row   = cells run together | cell { separator cell }
///     cell  = number | letter | sign of the blank | nothing, between commas or semicolons
std::vector<Row> rows_of_line(std::string_view line);

/// The fewest numbers at which one row is more likely a whole board, good or bad, than part of a grid.
inline constexpr int long_row = 8;

}  // namespace tilewise
