#include "solver/reading/shaping.h"

#include <algorithm>
#include <cmath>

#include "solver/puzzle/notation.h"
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

Expected<Board> shape_flat(const Row& row, std::optional<Size> given) {
    std::vector<int> tiles = row.tiles;
    if (row.empty_before + row.empty_after > 0 && std::ranges::count(tiles, 0) == 0) {
        if (row.empty_before > 0 && row.empty_after > 0)
            return failure("both ends have an empty cell, and either could be the blank: write it as 0");
        tiles.insert(row.empty_before > 0 ? tiles.begin() : tiles.end(), 0);
    }
    if (row.stated_size) return Board::checked(*row.stated_size, tiles);
    const int count = static_cast<int>(tiles.size());
    const std::optional<Size> size = flat_shape(count, given);
    if (!size) return tl::unexpected(why_shapeless(count, given));
    // Ten digits run together are all tiles, so there the first is no label.
    if (row.opens_board && size->cells() != count) return tl::unexpected(why_shapeless(count, given));
    return Board::checked(*size, std::span(tiles).last(size->cells()));
}

Entry shape_grid(std::span<const Row* const> rows) {
    const int width = (*std::ranges::max_element(rows, {}, &Row::width))->width();
    const Size size{width, static_cast<int>(rows.size())};
    // A spreadsheet may pad every row with empty cells, so the blank is the one that only its row has.
    const int padding = (*std::ranges::min_element(rows, {}, &Row::empty_before))->empty_before;
    std::vector<int> tiles;
    for (const Row* row : rows) {
        if (!row->can_be(width)) {
            return {row->line, failure("a row has {} where another has {}; a blank is written as 0",
                                       count_of(row->width(), "cell"), width)};
        }
        const bool is_short = row->width() < width;
        if (is_short && row->empty_before > padding) tiles.push_back(0);
        tiles.insert(tiles.end(), row->tiles.begin(), row->tiles.end());
        if (is_short && row->empty_before == padding) tiles.push_back(0);
    }
    const std::optional<Size> stated = rows[0]->stated_size;
    if (stated && stated != size)
        return {rows[0]->line, failure("the rows make {}, not {}", to_text(size), to_text(*stated))};
    return {rows[0]->line, Board::checked(size, tiles)};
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
    return rows.size() == 1 ? Entry{rows[0]->line, shape_flat(*rows[0], flat_size)} : shape_grid(rows);
}

}  // namespace tilewise
