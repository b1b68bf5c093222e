#include "game/model/learn/pattern_guide.h"

#include <algorithm>
#include <set>

#include "solver/support/system/turns.h"

namespace tilewise {
namespace {

constexpr Tile another_tile = max_cells;

}  // namespace

PatternGuide::PatternGuide(TilePattern target, Size size) : target_(std::move(target)) {
    Placing reached;
    for (const std::optional<Tile> tile : target_) reached.push_back(tile.value_or(another_tile));
    std::set<std::pair<Cost, Placing>> waiting;
    for (int cell = 0; cell < size.cells(); ++cell) {
        if (is_own(blank_tile) ? reached[cell] != blank_tile : reached[cell] != another_tile) continue;
        Placing with_blank = reached;
        with_blank[cell] = blank_tile;
        waiting.emplace(Cost(), with_blank);
    }
    while (!waiting.empty()) {
        take_turns();
        const auto [cost, placing] = waiting.extract(waiting.begin()).value();
        if (!costs_.emplace(placing, cost).second) continue;
        const auto blank = static_cast<int>(std::ranges::find(placing, blank_tile) - placing.begin());
        for (const Move move : all_moves) {
            const int cell = size.neighbour(blank, move);
            if (cell == no_cell) continue;
            Placing next = placing;
            std::swap(next[blank], next[cell]);
            if (!costs_.contains(next))
                waiting.emplace(
                    Cost{cost.own_moves + (placing[cell] == another_tile ? 0 : 1), cost.moves + 1},
                    std::move(next));
        }
    }
}

std::optional<PatternGuide::Cost> PatternGuide::cost_from(const Board& board) const {
    Placing placing;
    for (const Tile tile : board.tiles())
        placing.push_back(tile == blank_tile || is_own(tile) ? tile : another_tile);
    const auto found = costs_.find(placing);
    return found != costs_.end() ? std::optional(found->second) : std::nullopt;
}

Move PatternGuide::next_move(const Board& board) const {
    return std::ranges::min(board.legal_moves(), {}, [&](Move move) {
        const Cost rest = *cost_from(board.after(move));
        return Cost{rest.own_moves + own_moves(board, {move}), rest.moves};
    });
}

int PatternGuide::own_moves(const Board& start, const Moves& moves) const {
    return static_cast<int>(
        std::ranges::count_if(tiles_moved(start, moves), [&](Tile tile) { return is_own(tile); }));
}

}  // namespace tilewise
