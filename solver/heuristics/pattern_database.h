#pragma once

#include <memory>

#include "solver/heuristics/heuristic.h"
#include "solver/tables/pattern_set.h"

namespace tilewise {

/// The sum, over groups of tiles, of the moves that each group's own tiles must make to get home.
class PatternDatabase final : public Heuristic {
public:
    static bool fits(Size size) { return PatternSet::fits(size); }

    /// Null if the tables were not to be had.
    static std::shared_ptr<const Heuristic> make(const Board& goal, const TableRequest& request);

    explicit PatternDatabase(PatternSet set) : set_(std::move(set)) {}

    double estimate(Cells cells) const override;
    double estimate_after(Cells cells, Slide slide, double before) const override;
    Working explain(const Board& board) const override;

    std::vector<int> group_distances(Cells cells) const;

private:
    PatternSet set_;
};

}  // namespace tilewise
