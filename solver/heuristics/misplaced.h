#pragma once

#include "solver/heuristics/heuristic.h"

namespace tilewise {

/// The number of tiles off their goal cell.
class Misplaced final : public Heuristic {
public:
    explicit Misplaced(Board goal) : goal_(std::move(goal)) {}

    double estimate(Cells cells) const override;
    double estimate_after(Cells cells, Slide slide, double before) const override;
    Working explain(const Board& board) const override;

private:
    bool is_misplaced(Tile tile, int cell) const { return tile != blank_tile && tile != goal_[cell]; }

    Board goal_;
};

}  // namespace tilewise
