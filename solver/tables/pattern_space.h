#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "solver/puzzle/size.h"
#include "solver/tables/reorderings.h"

namespace tilewise {

/// A set of cells of a board of at most 16, one bit each.
using CellSet = std::uint16_t;

inline constexpr int most_pattern_cells = 16;

/// Where a group of tiles stands.
struct Pattern {
    CellSet cells;
    std::uint16_t order;  ///< the rank of the tiles' order, read cell by cell
};

/// Numbers the ways in which so many tiles and the blank can stand on a board.
///
/// A *place* is the tiles' cells together with the open region that holds the blank: knowing the region makes
/// each move of a tile change the distance by exactly 1. An index is a place and an order. A sideways move
/// keeps the order, and a vertical one changes it in a way that depends only on the place. Places with the
/// same number of tiles in each row are numbered together, so a sideways move leads to a place close by.
class PatternSpace {
public:
    struct Place {
        CellSet cells;
        CellSet open_region;
    };

    static std::shared_ptr<const PatternSpace> of(Size size, int tiles);
    PatternSpace(Size size, int tiles);

    const std::vector<Place>& places() const { return places_; }
    int place_of(CellSet cells, int blank) const {
        const unsigned low = cells & 255;
        const std::uint64_t entry = layouts_[rank_of_high_[cells >> 8] + rank_of_low_[low]];
        return static_cast<int>((entry >> 48) + (entry >> 3 * blank & 7));
    }

    int orders() const { return order_count_; }

    const Reorderings& reorderings() const { return reorderings_; }

    /// What the tile at `from` does to the order by sliding to `to`.
    static Passing passing(CellSet cells, int from, int to) {
        return {tiles_before(cells, from), tiles_before(cells ^ 1U << from, to)};
    }

    static Pattern slide_sideways(Pattern pattern, int from, int to) {
        return {static_cast<CellSet>(pattern.cells ^ 1U << from ^ 1U << to), pattern.order};
    }
    Pattern slide(Pattern pattern, int from, int to) const {
        return {slide_sideways(pattern, from, to).cells,
                reorderings_.after(passing(pattern.cells, from, to), pattern.order)};
    }

    /// Calls visit(from, to) for each move of a tile into the blank's region.
    template <typename Visit>
    void for_each_move(Place place, Visit visit) const {
        for (unsigned open = place.open_region; open != 0; open &= open - 1) {
            const int to = std::countr_zero(open);
            for (unsigned tiles = beside_[to] & place.cells; tiles != 0; tiles &= tiles - 1)
                visit(std::countr_zero(tiles), to);
        }
    }

private:
    static int tiles_before(unsigned cells, int cell) { return std::popcount(cells & ((1U << cell) - 1)); }

    void find_places(Size size, int tiles);

    std::array<CellSet, most_pattern_cells> beside_{};
    std::vector<Place> places_;
    /// For each set of cells, in rising order: its first place above bit 48, and below that three bits for
    /// each cell's region. Found by rank and not by the set itself, this stays in a near cache.
    std::vector<std::uint64_t> layouts_;
    std::array<std::uint16_t, 256> rank_of_high_{};
    std::array<std::uint8_t, 256> rank_of_low_{};
    int order_count_;
    Reorderings reorderings_;
};

}  // namespace tilewise
