#include "solver/support/text.h"

#include <iterator>

#include <utf8cpp/utf8.h>

namespace tilewise {
namespace {

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";
constexpr std::string_view little_endian_mark = "\xFF\xFE";
constexpr std::string_view big_endian_mark = "\xFE\xFF";

/// `high` says which of a unit's two bytes is the high one.
std::string from_utf16(std::string_view bytes, std::size_t high) {
    std::u16string units;
    for (; bytes.size() >= 2; bytes.remove_prefix(2))
        units += static_cast<char16_t>(static_cast<unsigned char>(bytes[high]) << 8 |
                                       static_cast<unsigned char>(bytes[1 - high]));
    if (!bytes.empty()) units += u'\uFFFD';
    // The library would join the first half of a pair to whatever follows it.
    for (std::size_t at = 0; at < units.size(); ++at)
        if (units[at] >> 10 == 0xD800 >> 10 && units[at + 1] >> 10 != 0xDC00 >> 10) units[at] = u'\uFFFD';
    std::string text;
    utf8::unchecked::utf16to8(units.begin(), units.end(), std::back_inserter(text));
    return text;
}

std::string with_plain_line_ends(std::string_view text) {
    std::string plain;
    plain.reserve(text.size());
    char last = 0;
    for (const char letter : text) {
        if (letter != '\n' || last != '\r') plain += letter == '\r' ? '\n' : letter;
        last = letter;
    }
    return plain;
}

}  // namespace

std::string as_valid_utf8(std::string_view bytes) {
    std::string text;
    text.reserve(bytes.size());
    utf8::unchecked::replace_invalid(bytes.begin(), bytes.end(), std::back_inserter(text));
    return text;
}

std::string decode_text(std::string_view bytes) {
    if (bytes.starts_with(little_endian_mark) || bytes.starts_with(big_endian_mark))
        return decode_text(from_utf16(bytes, bytes.starts_with(big_endian_mark) ? 0 : 1));
    if (bytes.starts_with(utf8_mark)) bytes.remove_prefix(utf8_mark.size());
    return with_plain_line_ends(as_valid_utf8(bytes));
}

}  // namespace tilewise
