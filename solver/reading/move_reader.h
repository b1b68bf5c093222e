#pragma once

#include <string_view>

#include "solver/puzzle/notation.h"

namespace tilewise {

inline constexpr std::size_t most_moves_read = 1'000'000;

/// Reads letters with optional counts, such as "R2U" for "RRU"; arrows; or words such as "['Left', 'Down']",
/// in either case. Punctuation is passed over, and so is a number before each move.
Expected<Moves> read_moves(std::string_view text, Notation notation);

/// The same, or the numbers of the tiles that slide. Each move must be legal in its turn from this board.
/// Directions that agree with the tiles named before them, as in "5U, 2L" or "Slide 6 down", need no
/// notation.
Expected<Moves> read_moves(std::string_view text, Notation notation, const Board& board);

}  // namespace tilewise
