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

using command::is_command;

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

}  // namespace command::lab

using LabCommand =
    std::variant<command::lab::GoTo, command::lab::GoToEnd, command::lab::StepBy, command::lab::Run,
                 command::lab::Pause, command::lab::SetSpeed, command::lab::Pick, command::lab::SearchAnyway,
                 command::lab::ChooseGoal, command::lab::Unfold>;

}  // namespace tilewise
