#include "solver/reading/grouping.h"

#include <algorithm>
#include <bitset>
#include <span>

#include "solver/reading/cells.h"

namespace tilewise {
namespace {

class TileSet {
public:
    /// Returns whether the tile was new.
    bool add(int tile) { return tile <= max_cells && !has(tile) && tiles_.set(tile - least_cell).any(); }
    bool has(int tile) const { return tile <= max_cells && tiles_[tile - least_cell]; }

private:
    std::bitset<max_cells + 1 - least_cell> tiles_;
};

std::optional<int> lone_cell_in(const Row* row) {
    constexpr int most_digits = 3;
    if (row == nullptr || !row->fault.empty() || row->has_words || row->width() > most_digits)
        return std::nullopt;
    return row->width() == 1 ? row->tiles[0] : row->lone_number;
}

/// Whether most of a row's tiles are already in the rows above, as happens only when a new board begins.
bool repeats(std::span<const Row* const> above, const Row& row) {
    TileSet seen;
    for (const Row* earlier : above) {
        for (const int tile : earlier->tiles) seen.add(tile);
    }
    return 2 * std::ranges::count_if(row.tiles, [&](int tile) { return seen.has(tile); }) > row.width();
}

}  // namespace

/// A line with both words and cells is a row if it makes a board, or spoils the one that it looks a part of.
bool Grouping::is_title(std::size_t ahead) {
    const Row& row = *rows_.peek(ahead);
    if (!row.has_words || !row.fault.empty()) return row.has_words;
    const std::size_t rows_with_it = board_at(ahead);
    const Row* next = rows_.peek(ahead + 1);
    if (rows_with_it == 1)
        return next != nullptr && std::ranges::count(row.tiles, 0) == 0;  // "Questions 1, 2, 3, 4"
    if (rows_with_it > 1) return false;
    if (next == nullptr || !next->is_like(row)) return true;
    Rows below;
    for (std::size_t count = board_at(ahead + 1); count > 0; --count)
        below.push_back(rows_.peek(ahead + count));
    return !below.empty() && (std::ssize(below) == row.width() || repeats(below, row));
}

std::size_t Grouping::titles_at(std::size_t ahead, bool is_after_a_board) {
    constexpr std::size_t most_titles = 50;
    bool may_close = is_after_a_board;
    for (std::size_t count = 0; count <= most_titles; ++count) {
        const Row* row = rows_.peek(ahead + count);
        if (row == nullptr) return may_close ? count : 0;
        if (!is_title(ahead + count)) return count;
        may_close = may_close && (row->tiles.empty() || row->is_run);
    }
    return 0;
}

std::size_t Grouping::column_at(std::size_t ahead) {
    std::size_t count = 0;
    std::size_t single_digits = 0;
    while (count <= max_cells && lone_cell_in(rows_.peek(ahead + count))) {
        const Row& row = *rows_.peek(ahead + count);
        if (count > 0 && (row.follows_gap || row.line == rows_.peek(ahead + count - 1)->line)) break;
        single_digits += row.width() == 1 ? 1 : 0;
        ++count;
    }
    return single_digits >= std::size_t{min_side} * min_side ? count : 0;
}

Entry Grouping::take_column(std::size_t cells) {
    Row flat{.line = rows_.peek(0)->line};
    for (std::size_t cell = 0; cell < cells; ++cell) flat.tiles.push_back(*lone_cell_in(rows_.peek(cell)));
    rows_.drop(cells);
    return shape_board(Rows{&flat}, flat_size_);
}

std::size_t Grouping::board_at(std::size_t ahead) {
    const std::size_t rows = grid_at(ahead);
    return rows == 0 && rows_.peek(ahead) != nullptr && rows_.peek(ahead)->digit_rows ? 1 : rows;
}

std::size_t Grouping::grid_at(std::size_t ahead) {
    Rows rows;
    TileSet seen;
    int highest = 0;
    std::size_t longest = 0;
    while (rows.size() < max_side && (rows.empty() || !rows.back()->closes_board)) {
        const Row* row = rows_.peek(ahead + rows.size());
        if (row == nullptr || !row->fault.empty()) break;
        if (!rows.empty() && (row->opens_board || row->role != Role::none || !row->is_as_wide_as(*rows[0])))
            break;
        rows.push_back(row);
        const bool all_new = std::ranges::all_of(row->tiles, [&](int tile) { return seen.add(tile); });
        highest = std::max(highest, std::ranges::max(row->tiles));
        const bool could_be_whole = rows.size() == 1
                                        ? flat_shape(row->width(), flat_size_) || row->stated_size ||
                                              row->empty_before + row->empty_after > 0
                                        : all_new && highest <= std::ssize(rows) * (row->width() + 1);
        if (could_be_whole && shape_board(rows, flat_size_).board) longest = rows.size();
        if (!all_new || row->width() > max_side) break;
    }
    return longest;
}

bool Grouping::begins_anew(const Rows& taken, bool taken_is_board) {
    if (taken.back()->closes_board) return true;
    const Row* next = rows_.peek(taken.size());
    if (next == nullptr || next->opens_board || next->role != Role::none) return true;
    // The rows of one line always stay together.
    if (next->line == taken.back()->line || taken[0]->opens_board) return false;

    const bool is_one_line = taken.size() == 1 && taken[0]->width() >= long_row;
    const bool is_square = std::ssize(taken) == taken[0]->width() && taken.size() > 2;
    const bool looks_like_a_row =
        next->is_like(*taken.back()) && !next->follows_gap && !is_square && !repeats(taken, *next);
    if (const std::size_t titles = titles_at(taken.size(), true); titles > 0 && !looks_like_a_row) {
        const bool closes_the_text = rows_.peek(taken.size() + titles) == nullptr;
        return taken_is_board || is_one_line || next->follows_gap || closes_the_text ||
               board_at(taken.size() + titles) > 0;
    }
    if (is_one_line && taken_is_board) {
        if (repeats(taken, *next)) return true;
        // Only a third row of new tiles shows that this was the top of a wide grid after all.
        const Row* third = rows_.peek(2);
        if (third == nullptr || !third->is_as_wide_as(*taken[0]) || repeats(taken, *third)) return true;
    }

    const bool repeated = repeats(taken, *next);
    const bool other_width = !next->is_as_wide_as(*taken.back());
    if (const std::size_t rows_below = board_at(taken.size()); rows_below > 0) {
        const Row* after = rows_.peek(taken.size() + 1);
        const bool goes_on = after != nullptr && after->is_as_wide_as(*next) && !repeats(Rows{next}, *after);
        const bool touches_a_grid =
            !taken.back()->fault.empty() && (rows_below > 1 || goes_on) && !is_one_line;
        return next->follows_gap || repeated || (is_one_line && rows_below == 1) ||
               (other_width && !touches_a_grid);
    }
    if (next->follows_gap) return repeated || other_width || next->tiles.empty();
    if (is_one_line && other_width) return taken_is_board || next->width() >= long_row;
    return repeated && (taken_is_board || is_one_line || is_square);
}

Entry Grouping::take_board() {
    if (const std::size_t cells = column_at(0); cells > 0) return take_column(cells);
    const std::size_t good_rows = grid_at(0);
    if (const Row& first = *rows_.peek(0); good_rows == 0 && first.digit_rows) {
        Entry entry{.line = first.line, .board = *first.digit_rows, .role = first.role};
        rows_.drop(1);
        return entry;
    }
    Rows taken;
    do {
        taken.push_back(rows_.peek(taken.size()));
    } while (taken.size() < good_rows ||
             (taken.size() < max_cells && !begins_anew(taken, taken.size() == good_rows)));
    Entry entry = shape_board(taken, flat_size_);
    if (!entry.board && taken.size() == 1 && !taken[0]->words_fault.empty())
        entry.board = tl::unexpected(taken[0]->words_fault);
    entry.role = taken[0]->role;
    rows_.drop(taken.size());
    return entry;
}

}  // namespace tilewise
