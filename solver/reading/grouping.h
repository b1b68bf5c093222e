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

    /// How many lines of title, with rows below them, lie this far ahead.
    std::size_t titles_at(std::size_t ahead);

    /// Takes the rows of the next board, good or bad. There must be one.
    Entry take_board();

    /// How many rows, from this far ahead, make the longest good board; 0 if none do.
    std::size_t board_at(std::size_t ahead);

private:
    using Rows = std::vector<const Row*>;

    bool begins_anew(const Rows& taken, bool taken_is_board);

    RowStream& rows_;
    std::optional<Size> flat_size_;
};

}  // namespace tilewise
