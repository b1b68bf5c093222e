#include "solver/reading/shaping.h"

#include <algorithm>
#include <cmath>

#include "solver/puzzle/notation.h"
#include "solver/reading/cells.h"
#include "solver/support/words.h"

namespace tilewise {
namespace {

std::string why_shapeless(int count, std::optional<Size> given) {
    if (given) return fmt::format("a {} board has {} cells, not {}", to_text(*given), given->cells(), count);
    std::vector<std::string> shapes;
    for (int width = max_side; width >= min_side; --width) {
        if (const Size size{width, count / width}; size.cells() == count && size.is_playable())
            shapes.push_back(to_text(size));
    }
    if (shapes.empty()) return fmt::format("no board has {}", count_of(count, "cell"));
    return fmt::format("{} cells in one row could be {}: put / between the rows, or give --size", count,
                       listed(shapes, "or"));
}

/// One number more than a board has.
Entry shape_with_extra_number(int line, Size size, std::span<const int> numbers) {
    const auto after_label = numbers.last(size.cells());
    const auto before_answer = numbers.first(size.cells());
    Entry entry{line, Board::checked(size, after_label)};
    if (entry.board && Board::checked(size, before_answer) && !std::ranges::equal(after_label, before_answer))
        entry.note = fmt::format("the first {} was taken for a label, though the last could be an answer",
                                 numbers.front());
    std::vector<int> sorted(numbers.begin(), numbers.end());
    std::ranges::sort(sorted);
    const bool is_a_longer_board =
        std::ranges::adjacent_find(sorted) == sorted.end() && sorted.back() <= std::ssize(sorted);
    if (entry.board || is_a_longer_board) return entry;
    if (Expected<Board> board = Board::checked(size, before_answer); board && numbers.size() > long_row)
        return {.line = line,
                .board = std::move(board),
                .note = fmt::format("the last number, {}, was left out", numbers.back())};
    if (Expected<Board> board = board_of_cells(size, after_label); board && numbers.size() > long_row)
        entry.board = std::move(board);
    return entry;
}

Entry shape_flat(const Row& row, std::optional<Size> given) {
    std::vector<int> tiles = row.tiles;
    const Size as_it_is = flat_shape(row.width(), given).value_or(Size());
    const bool is_whole_without =
        as_it_is.cells() == row.width() && !row.stated_size && board_of_cells(as_it_is, tiles);
    if (row.empty_before + row.empty_after > 0 && std::ranges::count(tiles, 0) == 0 && !is_whole_without) {
        if (row.empty_before > 0 && row.empty_after > 0)
            return {row.line,
                    failure("both ends have an empty cell, and either could be the blank: write it as 0")};
        tiles.insert(row.empty_before > 0 ? tiles.begin() : tiles.end(), 0);
    }
    if (row.stated_size) return {row.line, board_of_cells(*row.stated_size, tiles)};
    const int count = static_cast<int>(tiles.size());
    const std::optional<Size> size = flat_shape(count, given);
    if (size && size->cells() == count) return {row.line, board_of_cells(*size, tiles)};
    // Ten digits run together are all tiles, so there the first is no label.
    if (!size || row.opens_board || std::ranges::any_of(tiles, is_letter_cell))
        return {row.line, tl::unexpected(why_shapeless(count, given))};
    return shape_with_extra_number(row.line, *size, tiles);
}

Entry shape_grid(std::span<const Row* const> rows) {
    const Row& widest = **std::ranges::max_element(rows, {}, &Row::width);
    const Size size{widest.width(), static_cast<int>(rows.size())};
    // A spreadsheet may pad every row with empty cells, so the blank is the one that only its row has.
    const int padding = (*std::ranges::min_element(rows, {}, &Row::empty_before))->empty_before;
    std::vector<int> tiles;
    for (const Row* row : rows) {
        if (!row->can_be_as_wide_as(widest)) {
            return {row->line, failure("a row has {} where another has {}; a blank is written as 0",
                                       count_of(row->width(), "cell"), size.width)};
        }
        const auto first = std::ssize(tiles);
        tiles.insert(tiles.end(), row->tiles.begin(), row->tiles.end());
        if (row->width() == size.width) continue;
        const int gap = row->gap_under(widest).value_or(row->empty_before > padding ? 0 : row->width());
        tiles.insert(tiles.begin() + first + gap, 0);
    }
    const std::optional<Size> stated = rows[0]->stated_size;
    if (stated && stated != size)
        return {rows[0]->line, failure("the rows make {}, not {}", to_text(size), to_text(*stated))};
    return {rows[0]->line, board_of_cells(size, tiles)};
}

}  // namespace

std::optional<Size> flat_shape(int count, std::optional<Size> given) {
    const int side = static_cast<int>(std::sqrt(count));
    for (const int cells : {count, count - 1}) {
        if (given && given->cells() == cells) return given;
        if (side >= min_side && side * side == cells) return Size{side, side};
    }
    return std::nullopt;
}

Entry shape_board(std::span<const Row* const> rows, std::optional<Size> flat_size) {
    for (const Row* row : rows) {
        if (!row->fault.empty()) return {row->line, tl::unexpected(row->fault)};
    }
    return rows.size() == 1 ? shape_flat(*rows[0], flat_size) : shape_grid(rows);
}

}  // namespace tilewise
