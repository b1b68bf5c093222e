#pragma once

#include "game/model/kiosk/visit.h"
#include "game/ui/kiosk/lettering.h"

namespace tilewise::ui {

/// What goes beside or under a visitor's board: the help while they play, the ways, or the finish.
Element game_panel(const Lettering& lettering, const Visit& visit);

}  // namespace tilewise::ui
