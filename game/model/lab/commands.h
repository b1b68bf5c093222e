#pragma once

#include <cstdint>
#include <variant>

#include "game/model/core/command.h"
#include "solver/analysis/trace/trace.h"
#include "solver/puzzle/goal.h"

namespace tilewise {

/// What is unfolded beside the tree, in a window that has no room for it all.
enum class LabPanel { none, setup, rules, lists, timeline };

/// What a learner can ask of the Lab.
namespace command::lab {

// clang-format off
struct GoTo { std::uint64_t step; };
struct GoToEnd {};
struct StepBy { int steps; };
struct Run {};
struct Pause {};
struct SetSpeed { double steps_a_second; };
struct Pick { NodeId node; };  ///< or no_node
struct SearchAnyway {};        ///< of an unsolvable board
struct ChooseGoal { const NamedGoal* goal; };
struct Unfold { LabPanel panel; };
// clang-format on

using LabCommand =
    std::variant<GoTo, GoToEnd, StepBy, Run, Pause, SetSpeed, Pick, SearchAnyway, ChooseGoal, Unfold>;
void is_command(const ListedIn<LabCommand> auto&);

}  // namespace command::lab

using command::lab::LabCommand;

}  // namespace tilewise
