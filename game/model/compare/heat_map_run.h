#pragma once

#include "game/model/core/job.h"
#include "game/model/core/solvers.h"
#include "solver/analysis/compare/heat_map.h"
#include "solver/puzzle/goal.h"
#include "solver/solve.h"

namespace tilewise {

/// The heat map of a chosen heuristic over all of 3×3, made in the background when it is first wanted.
class HeatMapRun {
public:
    static constexpr Size size{3, 3};

    explicit HeatMapRun(Solvers solvers) : solvers_(std::move(solvers)), job_(solvers_.executor) {}

    const HeuristicChoice& heuristic() const { return heuristic_; }
    /// A search that the heuristic guides.
    Method method() const { return {.strategy = strategy_to_study(), .heuristic = heuristic_}; }
    const NamedGoal& goal() const { return *goal_; }
    Board goal_board() const { return goal_->make(size); }

    /// Drops the map, until it is wanted again.
    void choose(HeuristicChoice heuristic, const NamedGoal& goal);
    /// Makes the map, unless it is made or being made.
    void want();
    void update();

    /// Not empty if the map could not be made.
    const std::string& fault() const { return fault_; }
    const HeatMap* map() const { return map_ ? &*map_ : nullptr; }

    /// While there is a map, always one of its cells.
    HeatMap::Place picked() const { return picked_; }
    /// Picks the cell with boards that is nearest to a place, at its distance.
    void pick(HeatMap::Place wanted);

private:
    Solvers solvers_;
    HeuristicChoice heuristic_ = heuristic_to_study();
    const NamedGoal* goal_ = named_goals.data();
    Job<std::optional<HeatMap>> job_;
    std::optional<HeatMap> map_;
    std::string fault_;
    HeatMap::Place picked_{.distance = 22, .estimate = 14};  ///< at first, a common kind of board
};

}  // namespace tilewise
