#include "solver/tables/pattern_table.h"

#include <bit>

namespace tilewise {

PatternTable::PatternTable(PatternKey key)
    : key_(key),
      space_(PatternSpace::of(key.size, std::popcount(key.homes))),
      words_per_order_(static_cast<std::uint32_t>(space_->places().size() + 63) / 64),
      bits_(words_per_order_ * space_->orders()) {
    for (int cell = 0; cell < key.size.cells(); ++cell)
        dark_cells_ |= static_cast<CellSet>(key.size.steps(0, cell) % 2 << cell);
}

Pattern PatternTable::pattern_in(Nibbles homes) const {
    unsigned cells = 0;
    Nibbles order = 0;
    int count = 0;
    for (int cell = 0; cell < key_.size.cells(); ++cell) {
        const unsigned home = 1U << nibble(homes, cell);
        if ((key_.homes & home) == 0) continue;
        cells |= 1U << cell;
        order |= static_cast<Nibbles>(std::popcount(key_.homes & (home - 1))) << 4 * count;
        ++count;
    }
    return {static_cast<CellSet>(cells), static_cast<std::uint16_t>(rank_of(order, count))};
}

/// Bit 0 of a distance needs no table: each move takes one tile to a cell of the other colour.
unsigned PatternTable::low_bits(Pattern pattern, int blank) const {
    const unsigned parity =
        std::popcount(static_cast<unsigned>((pattern.cells ^ key_.homes) & dark_cells_)) % 2;
    return bit(entry_of(pattern, blank)) * 2 + parity;
}

int PatternTable::change_by(Pattern before, int from, int to) const {
    const Pattern after = space_->slide(before, from, to);
    return change(low_bits(before, to), bit(entry_of(after, from)));
}

int PatternTable::distance(Pattern pattern, int blank) const {
    for (int steps = 0;; ++steps) {
        const Pattern here = pattern;
        const unsigned distance_here = low_bits(here, blank);
        bool went_down = false;
        space_->for_each_move(space_->places()[space_->place_of(here.cells, blank)], [&](int from, int to) {
            if (went_down) return;
            pattern = space_->slide(here, from, to);
            blank = from;
            went_down = change(distance_here, bit(entry_of(pattern, blank))) < 0;
        });
        if (!went_down) return steps;
    }
}

}  // namespace tilewise
