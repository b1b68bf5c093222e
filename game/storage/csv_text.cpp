#include "game/storage/csv_text.h"

#include <algorithm>
#include <array>
#include <utility>

#include "solver/support/words.h"

namespace tilewise {
namespace {

/// The closing quote of a cell whose content begins at `position`. Two quotes together stand for one.
std::size_t closing_quote(std::string_view text, std::size_t position) {
    position = text.find('"', position);
    while (position != std::string_view::npos && text.substr(position).starts_with("\"\""))
        position = text.find('"', position + 2);
    return position;
}

CsvCell cell_between(std::string_view text, std::size_t begin, std::size_t end) {
    std::string_view content = trimmed(text.substr(begin, end - begin));
    if (content.size() > 1 && content.starts_with('"') && content.ends_with('"'))
        content = trimmed(content.substr(1, content.size() - 2));
    return {std::string(content), static_cast<std::size_t>(content.data() - text.data())};
}

}  // namespace

AsciiView::Encoding AsciiView::encoding_of(std::string_view bytes) {
    constexpr std::array marked{Encoding{.mark = "\xEF\xBB\xBF"},
                                Encoding{.mark = "\xFF\xFE", .unit_bytes = 2, .low_byte = 0},
                                Encoding{.mark = "\xFE\xFF", .unit_bytes = 2, .low_byte = 1}};
    for (const Encoding& encoding : marked) {
        if (bytes.starts_with(encoding.mark)) return encoding;
    }
    return {};
}

std::optional<AsciiView> AsciiView::of(std::string bytes) {
    AsciiView view;
    view.encoding_ = encoding_of(bytes);
    const auto [mark, unit_bytes, low_byte] = view.encoding_;
    if (bytes.size() % unit_bytes != 0) return std::nullopt;
    for (std::size_t unit = mark.size(); unit < bytes.size(); unit += unit_bytes) {
        const auto low = static_cast<unsigned char>(bytes[unit + low_byte]);
        const bool has_high_byte = unit_bytes == 2 && bytes[unit + 1 - low_byte] != 0;
        const bool is_ascii = low < 128 && !has_high_byte;
        if (is_ascii && low < '\t') return std::nullopt;
        view.text_ += is_ascii ? static_cast<char>(low) : '?';
    }
    view.bytes_ = std::move(bytes);
    return view;
}

void AsciiView::replace(std::size_t position, std::size_t length, std::string_view ascii) {
    const auto [mark, unit_bytes, low_byte] = encoding_;
    std::string encoded(ascii.size() * unit_bytes, '\0');
    for (std::size_t index = 0; index < ascii.size(); ++index)
        encoded[index * unit_bytes + low_byte] = ascii[index];
    bytes_.replace(mark.size() + position * unit_bytes, length * unit_bytes, encoded);
    text_.replace(position, length, ascii);
}

CsvTable split_csv(std::string_view text, char separator) {
    const std::string cell_ends{separator, '\r', '\n'};
    CsvTable table{.separator = separator};
    CsvRow row;
    std::size_t begin = 0;
    while (begin < text.size() || !row.empty()) {
        std::size_t end = std::min(text.find_first_not_of(' ', begin), text.size());
        if (text.substr(end).starts_with('"')) {
            end = closing_quote(text, end + 1);
            table.ends_inside_quotes = end == std::string_view::npos;
        }
        end = std::min(text.find_first_of(cell_ends, end), text.size());
        row.push_back(cell_between(text, begin, end));

        const std::string_view rest = text.substr(end);
        const std::string_view ending = rest.substr(0, rest.starts_with("\r\n") ? 2 : 1);
        begin = end + ending.size();
        if (ending.starts_with(separator)) continue;
        if (!ending.empty()) table.line_end = ending;
        table.rows.push_back(std::exchange(row, {}));
    }
    return table;
}

}  // namespace tilewise
