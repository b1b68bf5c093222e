#pragma once

#include <variant>

#include "game/model/core/command.h"
#include "solver/puzzle/board.h"

namespace tilewise {

/// What a player can ask of a review.
namespace command::review {

using command::is_command;

// clang-format off
struct Seek { int position; };  ///< also ends a round of trying
struct TogglePlaying {};
struct TryNext {};  ///< puts the player before the next mistake, or ends the round after the last

// These do nothing unless a mistake is being tried.
struct Slide { Move move; };  ///< answers, or takes a wrong answer back
struct TakeBack {};
struct GiveUp {};
// clang-format on

}  // namespace command::review

using ReviewCommand =
    std::variant<command::review::Seek, command::review::TogglePlaying, command::review::TryNext,
                 command::review::Slide, command::review::TakeBack, command::review::GiveUp>;

}  // namespace tilewise
