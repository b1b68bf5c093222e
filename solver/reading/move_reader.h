#pragma once

#include <string_view>

#include "solver/puzzle/notation.h"

namespace tilewise {

inline constexpr std::size_t most_moves_read = 1'000'000;

/// Reads letters with optional counts, such as "R2U" for "RRU", in either case. Spaces and commas are
/// passed over.
Expected<Moves> read_moves(std::string_view text, Notation notation);

/// The same, and each move must be legal in its turn from this board.
Expected<Moves> read_moves(std::string_view text, Notation notation, Board board);

}  // namespace tilewise
