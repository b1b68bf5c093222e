#pragma once

#include <deque>
#include <istream>

#include "solver/reading/row.h"

namespace tilewise {

inline constexpr std::size_t longest_line = 65'536;

/// The rows of a text, read no further ahead than is asked for.
class RowStream {
public:
    explicit RowStream(std::istream& input) : input_(*input.rdbuf()) {}

    /// The row this many ahead, or null past the end. It stays valid until it is dropped.
    const Row* peek(std::size_t ahead);
    void drop(std::size_t count) {
        rows_.erase(rows_.begin(), rows_.begin() + static_cast<std::ptrdiff_t>(count));
    }

    /// Why the text was abandoned, if it was, and on which line.
    const std::string& refusal() const { return refusal_; }
    int line() const { return line_; }

private:
    bool read_line();
    void take_line(const std::string& line);
    void add_rows(std::string_view text, int line);
    void end_side_by_side();
    bool take_into_list(std::string_view text);
    void give_up_list();

    std::streambuf& input_;
    std::string text_;
    int line_ = 0;
    bool after_return_ = false;
    bool ended_ = false;
    std::string refusal_;
    std::deque<Row> rows_;
    bool after_gap_ = false;
    /// While two grids stand side by side: the right one's label and rows so far, with their lines.
    std::vector<std::pair<std::string, int>> right_half_;
    /// After a line that ends in an opening bracket: those below it that have one cell each.
    std::optional<std::vector<std::pair<std::string, int>>> list_;
};

}  // namespace tilewise
