#pragma once

#include <variant>

#include "game/model/core/coach.h"
#include "game/model/core/playback.h"

namespace tilewise {
namespace aid {

struct None {};

/// A hint is on show, or is being searched for.
struct Hint {
    int presses = 1;  ///< that are still to be served; the first shows, the second plays
    double seconds_waited = 0;
};

/// The auto-solve is waiting for its search.
struct AwaitedSolution {};

}  // namespace aid

/// The one kind of help that the player has asked for.
using Aid = std::variant<aid::None, aid::Hint, aid::AwaitedSolution, Playback, Coach>;

}  // namespace tilewise
