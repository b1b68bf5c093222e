#pragma once

#include <istream>
#include <optional>

#include "solver/reading/grouping.h"

namespace tilewise {

inline constexpr int most_bad_boards = 100;

/// Reads boards from a stream, in every form of docs/board-formats.md, in constant memory.
class BoardReader {
public:
    /// `flat_size` is the shape for a flat list with that many cells.
    explicit BoardReader(std::istream& input, std::optional<Size> flat_size = {})
        : rows_(input), grouping_(rows_, flat_size) {}
    BoardReader(const BoardReader&) = delete;
    BoardReader& operator=(const BoardReader&) = delete;

    /// The next board or fault. A text with no board gives one fault.
    std::optional<Entry> next();

private:
    /// A first line that gives the size, or the number of boards.
    struct Header {
        int number;
        int line;
    };

    int skip_titles();
    void read_header();
    std::optional<Entry> closing_fault() const;

    RowStream rows_;
    Grouping grouping_;
    std::optional<Header> header_;
    std::int64_t boards_ = 0;
    int bad_boards_ = 0;
    bool finished_ = false;
};

}  // namespace tilewise
