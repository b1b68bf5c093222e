#pragma once

#include <optional>
#include <string>
#include <string_view>

/// What lies around a board's cells: rules and boxes, words and code.
namespace tilewise {

enum class Mark { word, space, comma, slash, opening, closing };

Mark mark_of(char letter);

/// A line with wide digits and odd spaces as plain ones, and box drawing as bars and dashes.
std::string in_plain_letters(std::string line);

/// A ruled line, or a code fence.
bool is_ruling(std::string_view line);

/// Whether there are three letters together.
bool has_a_word(std::string_view text);

struct Unwrapped {
    std::string cells;  ///< the line, with spaces for all but its brackets and its longest run of cells
    std::string lead;   ///< what was before that run
};

/// Nothing if the line has no run of two cells, if what is around it may be a slip of the finger, or if more
/// cells would be lost.
std::optional<Unwrapped> unwrap(std::string_view line);

}  // namespace tilewise
