#pragma once

#include <optional>
#include <span>

#include "solver/puzzle/board.h"
#include "solver/reading/row.h"

namespace tilewise {

/// A board, or the cause of its refusal, and where either was found.
struct Entry {
    int line = 0;
    Expected<Board> board;
    int title_line = 0;  ///< of a title that was skipped above it; 0 if none
    Role role = Role::none;
    std::string note;  ///< on a reading that might have been another
};

/// The size of a flat list of so many numbers, with or without one more in front.
std::optional<Size> flat_shape(int count, std::optional<Size> given);

/// The board that these rows make together: a grid, or a flat list if there is just one.
Entry shape_board(std::span<const Row* const> rows, std::optional<Size> flat_size);

}  // namespace tilewise
