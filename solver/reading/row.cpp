#include "solver/reading/row.h"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <span>

#include "solver/puzzle/notation.h"
#include "solver/support/words.h"

namespace tilewise {
namespace {

constexpr std::string_view blanks = "xX_-.*";
constexpr std::string_view digits = "0123456789";
constexpr std::string_view hex_digits = "0123456789abcdefABCDEF";
constexpr std::string_view no_break_space = "\xC2\xA0";

enum class Kind { word, space, comma, slash, opening, closing };

Kind kind_of(char letter) {
    switch (letter) {
        case ' ':
        case '\t':
        case '|':
        case '"':
        case '\'': return Kind::space;
        case ',':
        case ';': return Kind::comma;
        case '/': return Kind::slash;
        case '[':
        case '(':
        case '{': return Kind::opening;
        case ']':
        case ')':
        case '}': return Kind::closing;
        default: return Kind::word;
    }
}

bool is_made_of(std::string_view word, std::string_view letters) {
    return word.find_first_not_of(letters) == std::string_view::npos;
}

std::optional<int> number_in(std::string_view word, int base = 10) {
    int value = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value, base);
    if (error != std::errc() || end != word.data() + word.size() || word.starts_with('-'))
        return std::nullopt;
    return value;
}

std::optional<int> tile_in(std::string_view word) {
    return word.size() == 1 && is_made_of(word, blanks) ? 0 : number_in(word);
}

std::string_view without_hex_prefix(std::string_view word) {
    return word.size() > 10 && (word.starts_with("0x") || word.starts_with("0X")) ? word.substr(2) : word;
}

bool looks_like_hex(std::string_view word) {
    return word.size() > 10 && is_made_of(without_hex_prefix(word), hex_digits);
}

bool has_a_word(std::string_view text) {
    const auto is_letter = [](unsigned char byte) { return byte >= 0x80 || std::isalpha(byte) != 0; };
    int letters = 0;
    for (const unsigned char byte : text) {
        const bool continues_a_letter = (byte & 0xC0) == 0x80;
        if (!continues_a_letter) letters = is_letter(byte) ? letters + 1 : 0;
        if (letters == 3) return true;
    }
    return false;
}

std::string fault_of(std::string_view word) {
    if (is_made_of(word, digits)) return fmt::format("{} is too large for a tile", excerpt(word));
    if (looks_like_hex(word))
        return fmt::format("a board in hex has 16 digits, not {}", without_hex_prefix(word).size());
    return fmt::format("{} is not a tile or a blank", excerpt(word));
}

/// Reads a word that has a row to itself, if it is tiles run together.
bool read_run(std::string_view word, Row& row) {
    constexpr std::size_t most_single_digit_tiles = 10;
    constexpr std::size_t widest_row_of_digits = 5;
    const bool is_hex = looks_like_hex(word) && without_hex_prefix(word).size() == 16;
    if (is_hex) word = without_hex_prefix(word);
    if (!is_hex && word.size() > most_single_digit_tiles) return false;
    std::vector<int> tiles;
    for (std::size_t i = 0; i < word.size(); ++i) {
        const auto tile = is_hex ? number_in(word.substr(i, 1), 16) : tile_in(word.substr(i, 1));
        if (!tile) return false;
        tiles.push_back(*tile);
    }
    row.tiles = std::move(tiles);
    row.lone_number = number_in(word);
    row.opens_board = row.closes_board = word.size() > widest_row_of_digits;
    return true;
}

/// An empty word stands for an empty cell.
Row row_of(std::span<const std::string_view> words) {
    Row row;
    if (words.size() == 1 && read_run(words[0], row)) return row;
    while (words.front().empty()) {
        words = words.subspan(1);
        ++row.empty_before;
    }
    while (words.back().empty()) {
        words = words.first(words.size() - 1);
        ++row.empty_after;
    }
    row.tiles.reserve(words.size());
    for (const std::string_view word : words) {
        if (const auto tile = word.empty() ? 0 : tile_in(word)) {
            row.tiles.push_back(*tile);
            continue;
        }
        if (row.fault.empty()) row.fault = fault_of(word);
        row.has_words = row.has_words || (has_a_word(word) && !looks_like_hex(word));
    }
    return row;
}

/// Splits at slashes and closing brackets, and returns whether the line stands on its own.
bool split_rows(std::string_view text, std::vector<Row>& rows) {
    std::vector<std::string_view> words;
    bool cell_is_open = true;  // a comma now would close an empty cell
    int depth = 0;
    Kind last = Kind::space;
    const auto end_row = [&] {
        if (last == Kind::comma) words.emplace_back();
        if (!std::ranges::all_of(words, &std::string_view::empty)) rows.push_back(row_of(words));
        words.clear();
    };
    for (std::size_t at = 0; at < text.size();) {
        const Kind kind = kind_of(text[at]);
        const std::size_t begin = at++;
        while (kind == Kind::word && at < text.size() && kind_of(text[at]) == Kind::word) ++at;
        if (kind == Kind::space) continue;
        if (kind == Kind::word) words.push_back(text.substr(begin, at - begin));
        if (kind == Kind::comma && cell_is_open) words.emplace_back();
        if (kind == Kind::slash || kind == Kind::closing) end_row();
        depth += (kind == Kind::opening) - (kind == Kind::closing);
        cell_is_open =
            kind != Kind::word && kind != Kind::closing && (kind != Kind::opening || words.empty());
        last = kind;
    }
    end_row();
    return rows.size() > 1 && depth == 0 && last != Kind::slash;
}

Row unreadable_row(std::string fault) {
    return {.fault = std::move(fault)};
}

}  // namespace

std::vector<Row> rows_of_line(std::string_view line) {
    std::string text(line.substr(0, line.find('#')));
    for (std::size_t at = text.find(no_break_space); at != std::string::npos;
         at = text.find(no_break_space, at))
        text.replace(at, 2, "  ");

    std::optional<Size> stated_size;
    const std::size_t first = text.find_first_not_of(" \t");
    if (const std::size_t colon = text.find(':'); colon != std::string::npos) {
        const std::string_view prefix = std::string_view(text).substr(first, colon - first);
        if (is_made_of(prefix, "0123456789xX") && prefix.find_first_of("xX") != std::string_view::npos) {
            const Expected<Size> size = read_size(prefix);
            if (!size) return {unreadable_row(size.error())};
            stated_size = *size;
            text.erase(0, colon + 1);
        }
    }

    std::vector<Row> rows;
    const bool stands_alone = split_rows(text, rows) || stated_size;
    if (rows.empty() && stated_size) return {unreadable_row("no tiles follow the size")};
    const bool has_words = std::ranges::any_of(rows, &Row::has_words);
    if (const auto bad = std::ranges::find_if(rows, [](const Row& row) { return !row.fault.empty(); });
        bad != rows.end()) {
        rows = {Row(*bad)};
        rows[0].has_words = has_words;
    }
    if (rows.size() > 1) {
        for (Row& row : rows) row.opens_board = row.closes_board = false;
    }
    if (stands_alone) {
        rows.front().opens_board = rows.back().closes_board = true;
        rows.front().stated_size = stated_size;
    }
    return rows;
}

}  // namespace tilewise
