#include "solver/reading/grouping.h"

#include <algorithm>
#include <bitset>
#include <span>

namespace tilewise {
namespace {

/// The fewest numbers at which one row is more likely a whole board, good or bad, than part of a grid.
constexpr int long_row = 8;

class TileSet {
public:
    /// Returns whether the tile was new.
    bool add(int tile) { return tile < max_cells && !has(tile) && tiles_.set(tile).any(); }
    bool has(int tile) const { return tile < max_cells && tiles_[tile]; }

private:
    std::bitset<max_cells> tiles_;
};

/// Whether most of a row's tiles are already in the rows above, as happens only when a new board begins.
bool repeats(std::span<const Row* const> above, const Row& row) {
    TileSet seen;
    for (const Row* earlier : above) {
        for (const int tile : earlier->tiles) seen.add(tile);
    }
    return 2 * std::ranges::count_if(row.tiles, [&](int tile) { return seen.has(tile); }) > row.width();
}

}  // namespace

std::size_t Grouping::titles_at(std::size_t ahead) {
    constexpr std::size_t most_titles = 50;
    for (std::size_t count = 0; count <= most_titles; ++count) {
        const Row* row = rows_.peek(ahead + count);
        if (row == nullptr) break;
        if (!row->has_words) return count;
    }
    return 0;
}

std::size_t Grouping::board_at(std::size_t ahead) {
    Rows rows;
    TileSet seen;
    int highest = 0;
    std::size_t longest = 0;
    while (rows.size() < max_side && (rows.empty() || !rows.back()->closes_board)) {
        const Row* row = rows_.peek(ahead + rows.size());
        if (row == nullptr || !row->fault.empty()) break;
        if (!rows.empty() && (row->opens_board || !row->is_as_wide_as(*rows[0]))) break;
        rows.push_back(row);
        const bool all_new = std::ranges::all_of(row->tiles, [&](int tile) { return seen.add(tile); });
        highest = std::max(highest, std::ranges::max(row->tiles));
        const bool could_be_whole =
            rows.size() == 1
                ? flat_shape(row->width(), flat_size_) || row->stated_size || row->can_be(row->width() + 1)
                : all_new && highest < std::ssize(rows) * (row->width() + 1);
        if (could_be_whole && shape_board(rows, flat_size_).board) longest = rows.size();
        if (!all_new || row->width() > max_side) break;
    }
    return longest;
}

bool Grouping::begins_anew(const Rows& taken, bool taken_is_board) {
    if (taken.back()->closes_board) return true;
    const Row* next = rows_.peek(taken.size());
    if (next == nullptr || next->opens_board) return true;
    // The rows of one line always stay together.
    if (next->line == taken.back()->line || taken[0]->opens_board) return false;

    const bool is_one_line = taken.size() == 1 && taken[0]->width() >= long_row;
    if (const std::size_t titles = titles_at(taken.size()); titles > 0) {
        return taken_is_board || is_one_line || next->follows_gap || board_at(taken.size() + titles) > 0;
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
        const bool touches_a_grid = !taken.back()->fault.empty() && rows_below > 1 && !is_one_line;
        return next->follows_gap || repeated || (is_one_line && rows_below == 1) ||
               (other_width && !touches_a_grid);
    }
    if (next->follows_gap) return repeated || other_width || next->tiles.empty();
    if (is_one_line && other_width) return taken_is_board || next->width() >= long_row;
    const bool is_square = std::ssize(taken) == taken[0]->width() && taken.size() > 2;
    return repeated && (taken_is_board || is_one_line || is_square);
}

Entry Grouping::take_board() {
    const std::size_t good_rows = board_at(0);
    Rows taken;
    do {
        taken.push_back(rows_.peek(taken.size()));
    } while (taken.size() < good_rows ||
             (taken.size() < max_cells && !begins_anew(taken, taken.size() == good_rows)));
    Entry entry = shape_board(taken, flat_size_);
    rows_.drop(taken.size());
    return entry;
}

}  // namespace tilewise
