#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tilewise {

/// A text file of which only the ASCII matters. Every other character keeps its bytes, whatever the encoding.
class AsciiView {
public:
    /// Nothing unless it is text: in UTF-16 with a byte-order mark, or in any encoding that extends ASCII.
    static std::optional<AsciiView> of(std::string bytes);

    /// One character for each code unit after the byte-order mark; '?' for those beyond ASCII.
    const std::string& text() const { return text_; }
    const std::string& bytes() const { return bytes_; }
    /// Positions are those of text().
    void replace(std::size_t position, std::size_t length, std::string_view ascii);
    void append(std::string_view ascii) { replace(text_.size(), 0, ascii); }

private:
    struct Encoding {
        std::string_view mark;
        std::size_t unit_bytes = 1;
        std::size_t low_byte = 0;
    };

    static Encoding encoding_of(std::string_view bytes);

    Encoding encoding_;
    std::string bytes_;
    std::string text_;
};

/// A cell and its place, so that it can be changed without writing the rest of the file anew.
struct CsvCell {
    std::string text;  ///< as it is in the file, less the quotes and spaces round it
    std::size_t position = 0;
};
using CsvRow = std::vector<CsvCell>;

struct CsvTable {
    char separator = ',';
    std::string line_end = "\n";  ///< that of the last row which has one
    std::vector<CsvRow> rows;
    bool ends_inside_quotes = false;
};

/// Lines may end with LF, CRLF or CR. A quote in the middle of a cell is an ordinary character.
CsvTable split_csv(std::string_view text, char separator);

}  // namespace tilewise
