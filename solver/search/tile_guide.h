#pragma once

#include <array>
#include <functional>
#include <span>
#include <vector>

#include "solver/puzzle/board.h"

namespace tilewise {

/// Steers a few tiles about a board as a person does: minding only them, and disturbing no locked cell.
class TileGuide {
public:
    /// A test of where the steered tiles are, in the order that they were given.
    using Arrived = std::function<bool(std::span<const int> cells)>;

    explicit TileGuide(Board board);

    const Board& board() const { return board_; }
    const Moves& moves() const { return moves_; }
    int cell_of(Tile tile) const;

    void lock(int cell) { locked_[cell] = true; }
    void unlock(int cell) { locked_[cell] = false; }

    /// Makes the fewest moves that bring up to five tiles to where `arrived` holds, which must be possible.
    void steer(const std::vector<Tile>& tiles, const Arrived& arrived);
    void bring(Tile tile, int cell);

    /// Makes moves that were found some other way.
    void play(const Moves& moves);

private:
    /// Whether the blank is close enough to a steered tile to be of use.
    bool is_at_hand(int blank, int cell, bool steering_one) const;

    Board board_;
    Moves moves_;
    std::vector<bool> locked_;
    std::vector<std::array<int, 4>> neighbours_;
    std::vector<std::pair<int, int>> places_;  ///< each cell's row and column
};

}  // namespace tilewise
