#include "game/model/compare/studies.h"

namespace tilewise {

void ExperimentRun::set(Setup setup) {
    setup_ = std::move(setup);
    setup_.farthest = std::min(setup_.farthest, setup_.reach());
    cancel();
    findings_ = {};
}

void ExperimentRun::start() {
    findings_ = {};
    job_.start([experiment =
                    Experiment{standard_goal(setup_.size), setup_.lineup.methods(setup_.size), setup_.boards,
                               setup_.farthest, static_cast<std::uint64_t>(setup_.seed)}](auto& link) {
        return run_experiment(experiment, link.stop(), [&](const Findings& so_far) { link.report(so_far); });
    });
}

void ExperimentRun::update() {
    if (!is_running()) return;
    findings_ = job_.progress();
    if (auto all = job_.take()) {
        if (*all) {
            findings_ = std::move(**all);
        } else {
            findings_.fault = all->error();
        }
    }
}

void HeatMapRun::choose(const HeuristicInfo& heuristic, const NamedGoal& goal) {
    heuristic_ = &heuristic;
    goal_ = &goal;
    map_.reset();
    fault_.clear();
    job_.start([&heuristic, board = goal_board()](auto& link) -> std::optional<HeatMap> {
        const auto made = heuristic.make(board, {.stop = link.stop()});
        if (!made) return std::nullopt;
        return HeatMap(board, *made);
    });
}

void HeatMapRun::update() {
    if (auto made = job_.take()) {
        if (*made) {
            map_ = std::move(**made);
        } else {
            fault_ = "The map could not be made: " + made->error() + ".";
        }
    }
}

}  // namespace tilewise
