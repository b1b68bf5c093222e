#include "solver/tables/pattern_space.h"

#include <algorithm>
#include <cassert>
#include <tuple>

#include "solver/support/memo.h"
#include "solver/tables/ranking.h"

namespace tilewise {

std::shared_ptr<const PatternSpace> PatternSpace::of(Size size, int tiles) {
    static Memo<std::pair<Size, int>, PatternSpace> memo;
    return memo.get({size, tiles}, [&] { return PatternSpace(size, tiles); });
}

PatternSpace::PatternSpace(Size size, int tiles)
    : order_count_(factorial(tiles)), reorderings_(tiles, size.width - 1) {
    for (int cell = 0; cell < size.cells(); ++cell) {
        for (const Move move : all_moves) {
            if (const int other = size.neighbour(cell, move); other != no_cell)
                beside_[cell] |= static_cast<CellSet>(1U << other);
        }
    }
    find_places(size, tiles);
}

void PatternSpace::find_places(Size size, int tiles) {
    assert(size.cells() <= most_pattern_cells && tiles <= most_pattern_tiles);
    const unsigned everywhere = (1U << size.cells()) - 1;

    std::vector<std::tuple<unsigned, unsigned, std::size_t>> sets;  // tiles in each row, cells, rank
    for (unsigned cells = 0; cells <= everywhere; ++cells) {
        if (std::popcount(cells) != tiles) continue;
        // Under each high byte come all the low bytes with the rest of the tiles, always in the same order.
        if (sets.empty() || std::get<1>(sets.back()) >> 8 != cells >> 8)
            rank_of_high_[cells >> 8] = static_cast<std::uint16_t>(sets.size());
        rank_of_low_[cells & 255] = static_cast<std::uint8_t>(sets.size() - rank_of_high_[cells >> 8]);
        unsigned row_counts = 0;
        for (unsigned rest = cells; rest != 0; rest &= rest - 1)
            row_counts += 1U << 4 * size.row(std::countr_zero(rest));
        sets.emplace_back(row_counts, cells, sets.size());
    }
    std::ranges::sort(sets);
    layouts_.resize(sets.size());
    for (const auto& [row_counts, cells, rank] : sets) {
        const std::uint64_t first_place = places_.size();
        layouts_[rank] = first_place << 48;
        for (unsigned unclaimed = everywhere & ~cells; unclaimed != 0;) {
            unsigned region = 0;
            for (unsigned edge = unclaimed & -unclaimed; edge != 0; edge &= ~region) {
                const int cell = std::countr_zero(edge);
                region |= 1U << cell;
                edge |= beside_[cell] & unclaimed;
                layouts_[rank] |= (places_.size() - first_place) << 3 * cell;
            }
            places_.push_back({static_cast<CellSet>(cells), static_cast<CellSet>(region)});
            unclaimed &= ~region;
        }
    }
}

}  // namespace tilewise
