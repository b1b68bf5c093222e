#include "solver/tables/reorderings.h"

#include <algorithm>
#include <numeric>

#include "solver/tables/ranking.h"

namespace tilewise {
namespace {

int rank_after_passing(int rank, int tiles, int from, int to) {
    std::vector<Nibbles> unused(tiles);
    std::iota(unused.begin(), unused.end(), 0);
    Nibbles order = 0;
    for (int index = 0; index < tiles; ++index) {
        const auto tile = unused.begin() + rank / factorial(tiles - 1 - index) % (tiles - index);
        order |= *tile << 4 * index;
        unused.erase(tile);
    }
    for (const int step = from < to ? 1 : -1; from != to; from += step)
        order = with_swapped(order, from, from + step);
    return rank_of(order, tiles);
}

}  // namespace

Reorderings::Reorderings(int tiles, int most_passed) {
    for (int from = 0; from < tiles; ++from) {
        for (int to = std::max(0, from - most_passed); to <= std::min(tiles - 1, from + most_passed); ++to) {
            if (to == from) continue;
            const int weight_above = factorial(tiles - std::min(from, to));
            const int lowest_weight = factorial(tiles - 1 - std::max(from, to));
            passings_.push_back({from, to});
            digits_[from][to] = {UINT32_MAX / weight_above + 1,
                                 static_cast<std::uint16_t>(weight_above / lowest_weight),
                                 static_cast<std::uint16_t>(changes_.size())};
            for (int rank = 0; rank < weight_above; rank += lowest_weight)
                changes_.push_back(
                    static_cast<std::uint16_t>(rank_after_passing(rank, tiles, from, to) - rank));
        }
    }
}

}  // namespace tilewise
