#pragma once

#include <cstdint>
#include <variant>

#include "game/model/core/command.h"

namespace tilewise {

/// What a learner can ask of the Lab.
namespace command::lab {

using command::is_command;

// clang-format off
struct GoTo { std::uint64_t step; };
// clang-format on

}  // namespace command::lab

using LabCommand = std::variant<command::lab::GoTo>;

}  // namespace tilewise
