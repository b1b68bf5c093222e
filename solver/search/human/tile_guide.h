#pragma once

#include <climits>
#include <functional>
#include <optional>
#include <vector>

#include "solver/puzzle/board.h"

namespace tilewise {

/// Steers a few tiles about a board as a person does: minding only them, and disturbing no locked cell.
/// The board must outlive it.
class TileGuide {
public:
    /// A test of the blank's cell, and of the steered tiles' in the order that they were given.
    using Arrived = std::function<bool(int blank, std::span<const int> cells)>;

    TileGuide(const Board& board, std::vector<bool> locked) : board_(board), locked_(std::move(locked)) {}

    /// The fewest moves that bring up to three tiles to where `arrived` holds, if so many or fewer do.
    std::optional<Moves> steer(const std::vector<Tile>& tiles, const Arrived& arrived,
                               int most_moves = INT_MAX) const;
    std::optional<Moves> bring(const std::vector<Tile>& tiles, const std::vector<int>& cells,
                               int most_moves = INT_MAX) const;

private:
    /// Whether the blank is close enough to a steered tile to be of use.
    bool is_at_hand(int blank, int cell, bool steering_one) const;

    const Board& board_;
    std::vector<bool> locked_;
};

}  // namespace tilewise
