#pragma once

#include "game/model/lab/lab.h"
#include "game/ui/pickers/pickers.h"

namespace tilewise::ui {

/// The Lab's search and its conventions, which homework and worksheets follow.
inline Element search_in_hand(const Lab& lab) {
    return column({method_picker({MethodOwner::lab, lab.method(), lab.puzzle().goal.size()}, true),
                   caption(conventions_text(lab.method()))});
}

}  // namespace tilewise::ui
