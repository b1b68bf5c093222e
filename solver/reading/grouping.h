#pragma once

#include <optional>

#include "solver/reading/row_stream.h"
#include "solver/reading/shaping.h"

namespace tilewise {

/// Decides which rows belong to one board.
///
/// The longest run of rows that is a board wins. A row after it still belongs with it, and spoils it, unless
/// something shows that a new board begins there. So a typing slip is refused, and never read as a smaller
/// board and some litter.
class Grouping {
public:
    Grouping(RowStream& rows, std::optional<Size> flat_size) : rows_(rows), flat_size_(flat_size) {}

    /// The shape of flat lists from now on, unless one was given.
    void suggest_flat_size(Size size) { flat_size_ = flat_size_.value_or(size); }

    /// How many lines of title, with rows below them, lie this far ahead. After a board, lines of words may
    /// also close the text.
    std::size_t titles_at(std::size_t ahead, bool is_after_a_board);

    /// How many lines, from this far ahead, are a board with a cell on each; 0 if none are.
    std::size_t column_at(std::size_t ahead);

    /// Takes the rows of the next board, good or bad. There must be one.
    Entry take_board();

    /// How many rows, from this far ahead, make the longest good board; 0 if none do.
    std::size_t board_at(std::size_t ahead);

private:
    using Rows = std::vector<const Row*>;

    bool is_title(std::size_t ahead);
    std::size_t grid_at(std::size_t ahead);
    Entry take_column(std::size_t cells);
    bool begins_anew(const Rows& taken, bool taken_is_board);

    RowStream& rows_;
    std::optional<Size> flat_size_;
};

}  // namespace tilewise
