#pragma once

#include <variant>

#include "game/model/core/command.h"

namespace tilewise {

/// What a learner can ask of the lessons.
namespace command::learn {

using command::is_command;

// clang-format off
struct Leave {};
// clang-format on

}  // namespace command::learn

using LearnCommand = std::variant<command::learn::Leave>;

}  // namespace tilewise
