#pragma once

#include <deque>
#include <istream>
#include <optional>

#include "solver/reading/formats.h"
#include "solver/reading/lines.h"

namespace tilewise::reading {

inline constexpr int most_bad_boards = 100;

/// Reads boards from a stream, in every form of docs/board-formats.md, in constant memory.
class BoardReader {
public:
    /// `flat_size` is the shape for a flat list with that many cells. With `in_pairs`, a count is of pairs.
    explicit BoardReader(std::istream& input, std::optional<Size> flat_size = {}, bool in_pairs = false)
        : lines_(input), flat_size_(flat_size), in_pairs_(in_pairs) {}

    /// The next board or fault. A text with no board gives one fault.
    std::optional<Entry> next();

    /// Of the words that closed the text, once next() has come to its end; 0 if none did.
    int closing_line() const { return closing_line_; }

private:
    /// A first line that gives the size, or the number of boards.
    struct Header {
        int line;
        int number = 0;
        std::optional<Size> size;
    };
    struct Titles {
        int line = 0;  ///< of the first that is no label
        Role role = Role::none;
        Role second_role = Role::none;
    };
    struct Found {
        Entry entry;
        std::size_t lines;
    };

    Found board_at(std::size_t ahead, std::optional<Size> flat_size);
    bool begins_with_a_board(std::size_t ahead);
    bool is_title_next();
    void skip_titles(Titles& titles);
    void read_header();
    bool take_side_by_side(const Titles& titles);
    void take_boards();
    void check_against_header(Entry& entry);
    std::optional<Entry> closing_fault() const;

    Lines lines_;
    std::optional<Size> flat_size_;
    bool in_pairs_;
    std::deque<Entry> ready_;
    std::optional<Header> header_;
    std::int64_t boards_ = 0;
    std::int64_t goals_ = 0;
    bool is_header_the_side_ = true;
    int closing_line_ = 0;
    int bad_boards_ = 0;
    bool finished_ = false;
};

}  // namespace tilewise::reading
