#pragma once

#include "solver/heuristics/heuristic.h"

namespace tilewise {

/// Rows plus columns from each tile to its goal cell.
class Manhattan final : public Heuristic {
public:
    struct Place {
        int row;
        int column;
    };

    explicit Manhattan(const Board& goal);

    double estimate(Cells cells) const override;
    double estimate_after(Cells /*cells*/, Slide slide, double before) const override {
        return before + (steps(slide.tile, slide.to) - steps(slide.tile, slide.from));
    }
    Working explain(const Board& board) const override;

    Place place(int cell) const { return places_[cell]; }
    Place home(Tile tile) const { return homes_[tile]; }

private:
    int steps(Tile tile, int cell) const {
        return std::abs(place(cell).row - home(tile).row) + std::abs(place(cell).column - home(tile).column);
    }

    std::vector<Place> places_;
    std::vector<Place> homes_;
};

}  // namespace tilewise
