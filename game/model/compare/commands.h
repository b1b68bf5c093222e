#pragma once

#include <variant>

#include "game/model/core/command.h"
#include "game/model/core/puzzle.h"

namespace tilewise {

/// What a learner can ask of the Compare screen.
namespace command::compare {

using command::is_command;

// clang-format off
struct Open { Puzzle puzzle; };  ///< for the race
// clang-format on

}  // namespace command::compare

using CompareCommand = std::variant<command::compare::Open>;

}  // namespace tilewise
