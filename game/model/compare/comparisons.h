#pragma once

#include "game/model/compare/commands.h"
#include "game/model/compare/experiment_run.h"
#include "game/model/compare/heat_map_run.h"
#include "game/model/compare/race.h"
#include "game/model/core/exporter.h"
#include "game/model/core/method_choice.h"

namespace tilewise {

/// The Compare screen without its window: a race, an experiment and a heat map.
class Comparisons {
public:
    enum class Format { csv, markdown };

    Comparisons(const Solvers& solvers, Puzzle exercise)
        : exercise_(std::move(exercise)),
          race_(solvers, exercise_),
          experiment_(solvers),
          heat_map_(solvers) {}

    void apply(const CompareCommand& command);
    /// For the heat map, its heuristic; for the others, the options that their lineup shares.
    void choose_method(MethodOwner owner, const Method& method);
    void choose_lineup(MethodOwner owner, const Lineup& lineup);

    void update(double seconds, bool is_on_show = true);
    std::optional<double> seconds_to_next_change() const;

    ComparePart part() const { return part_; }
    const Race& race() const { return race_; }
    bool offers_measures() const { return offers_measures_; }
    const ExperimentRun& experiment() const { return experiment_; }
    bool shows_table() const { return shows_table_; }
    const HeatMapRun& heat_map() const { return heat_map_; }

    /// Whether the part on show has figures that are at rest.
    bool has_figures() const;
    /// Those figures, which it must have.
    Export figures_as(Format format) const;
    NamedDrawing chart() const;

private:
    void on(const command::compare::ShowPart& request);
    void on(const command::compare::Open& request);
    void on(const command::compare::StartRace& request);
    void on(const command::compare::StopRace& request);
    void on(const command::compare::RunClassicExercise& request);
    void on(const command::compare::OfferMeasures& request);
    void on(const command::compare::SortBy& request);
    void on(const command::compare::PickRow& request);
    void on(const command::compare::SetUp& request);
    void on(const command::compare::StartExperiment& request);
    void on(const command::compare::CancelExperiment& request);
    void on(const command::compare::PickDistance& request);
    void on(const command::compare::ShowTable& request);
    void on(const command::compare::ChooseGoal& request);
    void on(const command::compare::PickCell& request);

    Puzzle exercise_;
    ComparePart part_ = ComparePart::race;
    Race race_;
    bool offers_measures_ = false;
    ExperimentRun experiment_;
    bool shows_table_ = false;
    HeatMapRun heat_map_;
};

}  // namespace tilewise
