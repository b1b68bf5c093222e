#include "solver/reading/cells.h"

#include <algorithm>
#include <charconv>

#include "solver/support/words.h"

namespace tilewise {
namespace {

constexpr std::size_t digits_of_a_hex_board = 16;
constexpr std::size_t most_single_digit_tiles = 10;

bool is_ascii_letter(char letter) {
    return (letter | ' ') >= 'a' && (letter | ' ') <= 'z';
}

std::string_view without_hex_prefix(std::string_view word) {
    const bool has_prefix = word.starts_with("0x") || word.starts_with("0X");
    return word.size() > most_single_digit_tiles && has_prefix ? word.substr(2) : word;
}

/// A board has one blank, so a dash beside another can only part cells.
std::optional<std::vector<int>> cells_between_dashes(std::string_view word) {
    std::vector<int> cells;
    for (std::size_t first = 0; first <= word.size();) {
        const std::size_t end = std::min(word.find('-', first), word.size());
        const std::optional<int> cell = cell_in(word.substr(first, end - first));
        if (!cell) return std::nullopt;
        cells.push_back(*cell);
        first = end + 1;
    }
    return cells.size() > 2 ? std::optional(cells) : std::nullopt;
}

/// Unlike most words, they are of one case and all different.
std::optional<std::vector<int>> letters_run_together(std::string_view word) {
    if (!is_made_of(word, "ABCDEFGHIJKLMNOPQRSTUVWXYZ0_-.*") &&
        !is_made_of(word, "abcdefghijklmnopqrstuvwxyz0_-.*"))
        return std::nullopt;
    std::vector<int> cells;
    for (const char letter : word) {
        const int cell = is_ascii_letter(letter) ? letter_cell(letter) : 0;
        if (std::ranges::find(cells, cell) != cells.end()) return std::nullopt;
        cells.push_back(cell);
    }
    return cells;
}

/// A is 1 among letters, and 10 among digits.
Expected<Board> board_with_letters(Size size, std::vector<int> cells) {
    const bool has_numbers = std::ranges::max(cells) > 0;
    const char first_letter =
        static_cast<char>('a' + letter_cell('a') - *std::ranges::find_if(cells, is_letter_cell));
    if (std::ranges::count(cells, 0) == 0) {
        const bool has_one_letter = std::ranges::count_if(cells, is_letter_cell) == 1;
        std::ranges::replace(cells, letter_cell(has_one_letter && first_letter == 'b' ? 'b' : 'x'), 0);
    }
    const bool has_letters_left = std::ranges::any_of(cells, is_letter_cell);
    for (int& cell : cells) {
        if (is_letter_cell(cell)) cell = letter_cell('a') - cell + (has_numbers ? 10 : 1);
    }
    return Board::checked(size, cells).map_error([&](const std::string& cause) {
        if (!has_numbers) return cause + ", with A as 1";
        return has_letters_left ? why_not_a_cell(std::string(1, first_letter)) : cause;
    });
}

}  // namespace

std::optional<int> number_in(std::string_view word, int base) {
    int value = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value, base);
    if (error != std::errc() || end != word.data() + word.size() || word.starts_with('-'))
        return std::nullopt;
    return value;
}

std::optional<int> cell_in(std::string_view word) {
    if (const std::optional<int> number = number_in(word)) return number;
    if (word.empty()) return std::nullopt;
    if ((word.size() == 1 && is_made_of(word, blank_signs)) || word == "__" || word == "___") return 0;
    if (word.size() == 1 && is_ascii_letter(word[0])) return letter_cell(word[0]);
    const std::size_t point = std::min(word.find('.'), word.size());
    if (point < word.size() && !is_made_of(word.substr(point + 1), "0")) return std::nullopt;
    return word.substr(0, point) == "-1" ? -1 : number_in(word.substr(0, point));
}

std::optional<std::vector<int>> cells_run_together(std::string_view word) {
    if (std::ranges::count(word, '-') > 1) return cells_between_dashes(word);
    const bool is_hex = looks_like_hex(word) && without_hex_prefix(word).size() == digits_of_a_hex_board;
    if (is_hex) word = without_hex_prefix(word);
    if (!is_hex && (word.size() > most_single_digit_tiles || !is_made_of(word, "0123456789xX_-.*")))
        return letters_run_together(word);
    std::vector<int> cells;
    cells.reserve(word.size());
    for (std::size_t at = 0; at < word.size(); ++at)
        cells.push_back(number_in(word.substr(at, 1), 16).value_or(0));
    return cells;
}

bool looks_like_hex(std::string_view word) {
    return word.size() > most_single_digit_tiles &&
           is_made_of(without_hex_prefix(word), "0123456789abcdefABCDEF");
}

std::string why_not_a_cell(std::string_view word) {
    if (is_made_of(word, decimal_digits)) return fmt::format("{} is too large for a tile", excerpt(word));
    if (looks_like_hex(word))
        return fmt::format("a board in hex has 16 digits, not {}", without_hex_prefix(word).size());
    return fmt::format("{} is not a tile or a blank", excerpt(word));
}

Expected<Board> board_of_cells(Size size, std::span<const int> cells) {
    const auto has = [&](int cell) { return std::ranges::find(cells, cell) != cells.end(); };
    if (has(0) && std::ranges::min(cells) == 0) return Board::checked(size, cells);
    std::vector<int> tiles(cells.begin(), cells.end());
    if (std::ranges::any_of(cells, is_letter_cell)) return board_with_letters(size, std::move(tiles));
    if (has(-1) && has(0)) {
        for (int& tile : tiles) tile += tile < max_cells ? 1 : 0;
        return Board::checked(size, tiles).map_error([](const std::string& cause) {
            return "with -1 as the blank and 1 added to each tile, " + cause;
        });
    }
    std::ranges::replace(tiles, has(-1) ? -1 : size.cells(), 0);
    return Board::checked(size, tiles);
}

}  // namespace tilewise
