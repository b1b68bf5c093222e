#pragma once

#include "game/model/compare/race.h"
#include "solver/analysis/compare/experiment.h"
#include "solver/analysis/compare/heat_map.h"
#include "solver/puzzle/goal.h"

namespace tilewise {

/// An experiment being set up, or run in the background.
class ExperimentRun {
public:
    struct Setup {
        Size size{3, 3};
        Lineup lineup{"bfs,bidirectional,astar:misplaced,astar:manhattan,astar:linear-conflict,astar:pdb", 3};
        int boards = 10;
        int farthest = 24;
        int seed = 1;

        /// The greatest distance on offer at this size.
        int reach() const { return size.cells() == 9 ? 31 : size.cells() == 16 ? 60 : 30; }
    };

    explicit ExperimentRun(Executor& executor) : job_(executor) {}

    const Setup& setup() const { return setup_; }
    /// Drops the findings, which were of another setup.
    void set(Setup setup);

    void start();
    /// Keeps the findings so far.
    void cancel() { job_.cancel(); }
    void update();

    bool is_running() const { return job_.is_running(); }
    const Findings& findings() const { return findings_; }

private:
    Setup setup_;
    Job<Findings, Findings> job_;
    Findings findings_;
};

/// The heat map of a chosen heuristic over all of 3×3, made in the background when it is first wanted.
class HeatMapRun {
public:
    explicit HeatMapRun(Executor& executor) : job_(executor) {}

    const HeuristicInfo& heuristic() const { return *heuristic_; }
    const NamedGoal& goal() const { return *goal_; }
    Board goal_board() const { return goal_->make({3, 3}); }

    void choose(const HeuristicInfo& heuristic, const NamedGoal& goal);
    void update();

    bool is_idle() const { return !map_ && !job_.is_running() && fault_.empty(); }
    const std::string& fault() const { return fault_; }
    const HeatMap* map() const { return map_ ? &*map_ : nullptr; }

private:
    const HeuristicInfo* heuristic_ = find_heuristic("manhattan");
    const NamedGoal* goal_ = named_goals.data();
    Job<std::optional<HeatMap>> job_;
    std::optional<HeatMap> map_;
    std::string fault_;
};

}  // namespace tilewise
