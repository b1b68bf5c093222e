#pragma once

#include "solver/heuristics/heuristic.h"
#include "solver/heuristics/manhattan.h"

namespace tilewise {

/// Manhattan plus three times the sequence score. It can overestimate.
class Nilsson final : public Heuristic {
public:
    explicit Nilsson(const Board& goal);

    double estimate(Cells cells) const override;
    Working explain(const Board& board) const override;

    int sequence_score(Cells cells) const;

private:
    static constexpr int nothing = -1;

    int score(Cells cells, int cell) const;

    Board goal_;
    Manhattan manhattan_;
    std::vector<int> next_on_rim_;  ///< by cell; nothing for inner cells
    std::vector<int> follower_;     ///< by tile: what comes next on the goal's rim; nothing for inner tiles
};

}  // namespace tilewise
