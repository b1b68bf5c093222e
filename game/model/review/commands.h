#pragma once

#include <variant>

#include "game/model/core/command.h"

namespace tilewise {

/// What a player can ask of a review.
namespace command::review {

using command::is_command;

// clang-format off
struct Seek { int position; };
struct TogglePlaying {};
// clang-format on

}  // namespace command::review

using ReviewCommand = std::variant<command::review::Seek, command::review::TogglePlaying>;

}  // namespace tilewise
