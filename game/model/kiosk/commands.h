#pragma once

#include <variant>

#include "game/model/core/command.h"

namespace tilewise {

/// What a visitor or an operator can ask of a kiosk.
namespace command::kiosk {

using command::is_command;

// clang-format off
struct EndVisit {};
// clang-format on

}  // namespace command::kiosk

using KioskCommand = std::variant<command::kiosk::EndVisit>;

}  // namespace tilewise
