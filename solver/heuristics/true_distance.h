#pragma once

#include <limits>

#include "solver/heuristics/heuristic.h"
#include "solver/tables/distance_table.h"

namespace tilewise {

/// The perfect heuristic, for formulas to use.
class TrueDistance final : public Heuristic {
public:
    explicit TrueDistance(const Board& goal) : table_(goal) {}

    double estimate(Cells cells) const override {
        const int distance = table_.distance(cells);
        return distance <= table_.greatest_distance() ? distance : std::numeric_limits<double>::quiet_NaN();
    }
    bool counts_moves() const override { return false; }
    Working explain(const Board& /*board*/) const override { return {}; }

private:
    DistanceTable table_;
};

}  // namespace tilewise
