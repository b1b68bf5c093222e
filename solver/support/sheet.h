#pragma once

#include <string>
#include <vector>

namespace tilewise {

/// A table of figures, on its way to a file or a terminal.
struct Sheet {
    struct Cell {
        std::string shown;   ///< for people: "1.3 ms"
        std::string number;  ///< for programs, if it is a number: "0.0013"
    };

    std::vector<std::string> headings;
    std::vector<std::vector<Cell>> rows;
    std::string note;  ///< lines to go under it, where it is for people
};

Sheet::Cell number_cell(double number, std::string shown);
Sheet::Cell count_cell(std::uint64_t count);

/// RFC 4180 quoting. Text that a spreadsheet would take for a formula gets a leading apostrophe.
std::string to_csv(const Sheet& sheet, bool with_headings = true);
/// For a file that is saved, as against a pipe. Without a byte-order mark, Excel does not take it for UTF-8.
inline std::string as_csv_file(const std::string& csv) {
    return "\uFEFF" + csv;
}
std::string to_markdown(const Sheet& sheet);
/// Even columns, with numbers to the right.
std::string to_columns(const Sheet& sheet);

}  // namespace tilewise
