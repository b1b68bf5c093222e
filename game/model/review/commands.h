#pragma once

#include <variant>

#include "game/model/core/command.h"
#include "solver/puzzle/board.h"

namespace tilewise {

/// What a player can ask of a review.
namespace command::review {

// clang-format off
struct Seek { int position; };  ///< also ends a round of trying
struct TogglePlaying {};
struct TryNext {};  ///< puts the player before the next mistake, or ends the round after the last

// These do nothing unless a mistake is being tried.
struct Slide { Move move; };  ///< answers, or takes a wrong answer back
struct TakeBack {};
struct GiveUp {};
// clang-format on

using ReviewCommand = std::variant<Seek, TogglePlaying, TryNext, Slide, TakeBack, GiveUp>;
void is_command(const ListedIn<ReviewCommand> auto&);

}  // namespace command::review

using command::review::ReviewCommand;

}  // namespace tilewise
