#pragma once

#include <string>

#include "game/ui/kit/frame_record.h"

namespace tilewise::ui {

/// What is asked of a control from outside, by its id in the frame's record: by a screen reader, say.
struct ControlRequest {
    enum class Kind { none, focus, press, type };

    Kind kind = Kind::none;
    ControlId control = 0;  ///< 0 gives the focus back to the board
    std::string text;       ///< all that a field is to hold

    bool is(Kind wanted, ControlId id) const { return kind == wanted && control == id; }
};

}  // namespace tilewise::ui
