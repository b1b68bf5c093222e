#pragma once

#include <bitset>

#include "solver/reading/formats.h"
#include "solver/reading/lines.h"

namespace tilewise::reading {

/// The lines that belong to one board, good or bad.
///
/// A line joins those above it unless something shows that a new board begins there, which one slip of the
/// fingers never does. So a slip spoils its board, and is never read as a smaller one and some litter.
class Passage {
public:
    /// From the line so far ahead, which must be there.
    Passage(Lines& lines, std::size_t ahead) {
        assert(lines.peek(ahead) != nullptr);
        do {
            add(*lines.peek(ahead + size()));
        } while (!lines_.back()->is_whole && size() < max_cells && goes_on_with(lines.peek(ahead + size())));
    }

    std::size_t size() const { return lines_.size(); }
    std::ptrdiff_t tiles() const { return tiles_; }

    /// What its first few lines make.
    Entry read(std::size_t count, std::optional<Size> flat_size) const {
        Written written{.flat_size = flat_size, .stated_size = lines_.front()->stated_size};
        written.rows.reserve(count * lines_.front()->rows.size());
        for (const Line* line : std::span(lines_).first(count)) {
            for (const Row& row : line->rows) written.rows.push_back(&row);
        }
        Entry entry = read_rows(std::move(written));
        entry.role = lines_.front()->role;
        return entry;
    }

    /// Whether a line with words has about a row's worth of the tiles that this lacks, and none above `most`.
    bool could_have(const Line& line, std::ptrdiff_t most) const {
        const auto is_alike = [&](int tile) {
            return tile == blank_tile || is_letter_cell(tile) == (2 * letters_ > tiles_);
        };
        const auto is_fresh = [&](int tile) { return is_alike(tile) && !has(tile); };
        const auto alike = std::ranges::count_if(line.tiles, is_alike);
        return !line.is_whole && alike >= min_side && std::ranges::max(line.tiles) <= most &&
               std::abs(alike - std::ssize(lines_.back()->tiles)) <= 1 &&
               2 * std::ranges::count_if(line.tiles, is_fresh) >= alike;
    }

private:
    bool goes_on_with(const Line* next) const {
        // The fewest tiles at which a line is more likely a whole board, good or bad, than a row.
        constexpr std::ptrdiff_t long_line = 8;
        if (next == nullptr || next->is_whole || next->role != Role::none) return false;
        if (next->may_be_title) return could_have(*next, max_cells);
        const auto width = std::ssize(next->tiles);
        if (size() == 1 && std::max(tiles_, width) < long_line) return true;
        const auto repeated = std::ranges::count_if(next->tiles, [&](int tile) { return has(tile); });
        if (repeated > 1 && 2 * repeated > std::min(tiles_, width)) return false;
        // A gap says nothing where every row follows one, and one cell more or less may be a slip.
        const auto change = std::abs(width - std::ssize(lines_.back()->tiles));
        return !next->follows_gap || has_gap_ || change <= (size() == 1 ? 1 : 0);
    }

    bool has(int tile) const { return tile <= max_cells && seen_[tile - letter_cell('z')]; }

    void add(const Line& line) {
        has_gap_ = has_gap_ || (line.follows_gap && !lines_.empty());
        lines_.push_back(&line);
        for (const int tile : line.tiles) {
            if (tile <= max_cells) seen_.set(tile - letter_cell('z'));
            letters_ += is_letter_cell(tile) ? 1 : 0;
        }
        tiles_ += std::ssize(line.tiles);
    }

    std::vector<const Line*> lines_;
    std::bitset<max_cells + 1 - letter_cell('z')> seen_;
    std::ptrdiff_t tiles_ = 0;
    std::ptrdiff_t letters_ = 0;
    bool has_gap_ = false;
};

}  // namespace tilewise::reading
