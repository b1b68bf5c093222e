#pragma once

#include "game/model/core/job.h"
#include "game/model/core/lineup.h"
#include "game/model/core/solvers.h"
#include "solver/analysis/compare/experiment.h"

namespace tilewise {

inline constexpr std::string_view experiment_strategies =
    "bfs,bidirectional,astar:misplaced,astar:manhattan,astar:linear-conflict,astar:pdb";

/// An experiment being set up, or run in the background.
class ExperimentRun {
public:
    static constexpr double seconds_each = 3;

    struct Setup {
        Size size{3, 3};
        Lineup lineup{experiment_strategies, seconds_each};
        int boards = 10;
        int farthest = 24;
        int seed = 1;

        /// The greatest distance on offer at this size.
        int reach() const;
    };

    explicit ExperimentRun(Solvers solvers) : solvers_(std::move(solvers)), job_(solvers_.executor) {}

    const Setup& setup() const { return setup_; }
    /// Drops the findings, which were of another setup.
    void set(Setup setup);

    void start();
    /// Keeps the findings so far.
    void cancel();
    void update();

    bool is_running() const { return job_.is_running(); }
    const Findings& findings() const { return findings_; }

    /// The distance whose means are read out: the one that was picked, or else the farthest.
    int picked_distance() const { return picked_distance_.value_or(findings_.farthest()); }
    void pick(int distance);

private:
    void drop_findings();

    Solvers solvers_;
    Setup setup_;
    Job<Findings, Findings> job_;
    Findings findings_;
    std::optional<int> picked_distance_;
};

}  // namespace tilewise
