#pragma once

#include <optional>
#include <variant>

#include "game/model/compare/experiment_run.h"
#include "game/model/core/command.h"
#include "game/model/core/method_choice.h"
#include "game/model/core/puzzle.h"
#include "solver/analysis/compare/comparison.h"
#include "solver/analysis/compare/heat_map.h"
#include "solver/puzzle/goal.h"

namespace tilewise {

enum class ComparePart { race, experiment, heat_map };

/// What a learner can ask of the Compare screen.
namespace command::compare {

// clang-format off
struct ShowPart { ComparePart part; };

struct Open { Puzzle puzzle; };  ///< for the race
struct ChooseLineup { MethodOwner owner; Lineup lineup; };
struct StartRace {};
struct StopRace {};
struct RunClassicExercise {};
struct OfferMeasures { bool are_offered; };  ///< to sort by, where there is no room for their columns
struct SortBy { const Measure* measure; };
struct PickRow { std::optional<std::size_t> row; };

struct SetUp { ExperimentRun::Setup setup; };
struct StartExperiment {};
struct CancelExperiment {};
struct PickDistance { int distance; };
struct ShowTable { bool is_shown; };  ///< of distance by strategy, in place of the chart

struct ChooseGoal { const NamedGoal* goal; };  ///< of the heat map
struct PickCell { HeatMap::Place place; };
// clang-format on

using CompareCommand = std::variant<ShowPart, Open, ChooseLineup, StartRace, StopRace, RunClassicExercise,
                                    OfferMeasures, SortBy, PickRow, SetUp, StartExperiment, CancelExperiment,
                                    PickDistance, ShowTable, ChooseGoal, PickCell>;
void is_command(const ListedIn<CompareCommand> auto&);

}  // namespace command::compare

using command::compare::CompareCommand;

}  // namespace tilewise
