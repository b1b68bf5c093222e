#pragma once

#include <map>
#include <optional>

#include "game/model/learn/lesson.h"

namespace tilewise {

/// The ways to a pattern on which its own tiles move least, the others moving for free: what a pattern
/// database counts. It tries every placing, so it is for small boards.
class PatternGuide {
public:
    struct Cost {
        int own_moves = 0;
        int moves = 0;

        auto operator<=>(const Cost&) const = default;
    };

    PatternGuide(TilePattern target, Size size);

    /// Nothing if the pattern cannot be reached.
    std::optional<Cost> cost_from(const Board& board) const;
    /// The board must reach the pattern, and not have it.
    Move next_move(const Board& board) const;
    int own_moves(const Board& start, const Moves& moves) const;

private:
    /// A board's cells, with one mark for all the tiles that are not the pattern's.
    using Placing = std::vector<Tile>;

    bool is_own(Tile tile) const { return std::ranges::count(target_, tile) > 0; }

    TilePattern target_;
    std::map<Placing, Cost> costs_;
};

}  // namespace tilewise
