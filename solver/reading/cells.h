#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "solver/puzzle/board.h"

/// What one cell may be written as. What some of these mean shows only from the whole board.
namespace tilewise {

/// A cell is its number, 0 for a sign of the blank, -1 as written, or one of these below that.
constexpr int letter_cell(char letter) {
    return -2 - ((letter | ' ') - 'a');
}
constexpr bool is_letter_cell(int cell) {
    return cell <= letter_cell('a');
}

inline constexpr std::string_view decimal_digits = "0123456789";

inline bool is_made_of(std::string_view word, std::string_view letters) {
    return word.find_first_not_of(letters) == std::string_view::npos;
}

/// With no sign.
std::optional<int> number_in(std::string_view word);

/// "4x3", playable or not.
std::optional<Size> size_in(std::string_view word);

/// A word that is one cell.
std::optional<int> cell_in(std::string_view word);
/// A word with a cell in each letter. Empty if it has any other.
std::vector<int> cells_run_together(std::string_view word);

/// Whether any is a sign of the blank, or a letter that may be one.
bool has_blank(std::span<const int> cells);

/// Settles which cell is the blank, and numbers the rest from 1.
Expected<Board> board_of_cells(Size size, std::vector<int> cells);

}  // namespace tilewise
