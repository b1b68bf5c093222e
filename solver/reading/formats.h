#pragma once

#include <optional>
#include <vector>

#include "solver/reading/line.h"

/// The second step of reading: the named formats, each of which accounts for every number or says why it
/// cannot.
namespace tilewise::reading {

/// A board, or the cause of its refusal, and where either was found.
struct Entry {
    int line = 0;
    Expected<Board> board;
    int title_line = 0;  ///< of a title that was skipped above it; 0 if none
    Role role = Role::none;
    std::string note;  ///< on a reading that might have been another
};

/// The rows that should make one board.
struct Written {
    std::vector<const Row*> rows;
    std::optional<Size> flat_size;    ///< for a flat list with that many cells
    std::optional<Size> stated_size;  ///< which it must have
};

/// Tries every format. If two accept the rows and differ, it names both readings.
Entry read_rows(Written written);

}  // namespace tilewise::reading
