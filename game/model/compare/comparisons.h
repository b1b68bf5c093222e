#pragma once

#include "game/model/compare/commands.h"
#include "game/model/compare/race.h"
#include "game/model/compare/studies.h"
#include "game/model/core/method_choice.h"

namespace tilewise {

/// The Compare screen without its window: a race, an experiment and a heat map.
class Comparisons {
public:
    Comparisons(Executor& executor, Puzzle exercise)
        : race_(executor, std::move(exercise)), experiment_(executor), heat_map_(executor) {}

    void apply(const CompareCommand& command);
    /// For the heat map, its heuristic; for the others, the options that their lineup shares.
    void choose_method(MethodOwner owner, const Method& method);
    void choose_lineup(MethodOwner owner, const Lineup& lineup);

    void update(double seconds);
    std::optional<double> seconds_to_next_change() const;

    const Race& race() const { return race_; }
    const ExperimentRun& experiment() const { return experiment_; }
    const HeatMapRun& heat_map() const { return heat_map_; }

private:
    void on(const command::compare::Open& request);

    Race race_;
    ExperimentRun experiment_;
    HeatMapRun heat_map_;
};

}  // namespace tilewise
