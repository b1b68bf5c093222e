#pragma once

#include "game/model/records/records.h"
#include "game/ui/kit/element.h"

namespace tilewise::ui {

/// A card, `width` wide, with the games of the standings, the newest first, and what to do with the picked
/// one. There must be games.
Element game_list(const Frame& frame, const Records& records, float width);

}  // namespace tilewise::ui
