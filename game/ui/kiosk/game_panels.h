#pragma once

#include "game/model/kiosk/visit.h"
#include "game/ui/kiosk/lettering.h"

namespace tilewise::ui {

/// What goes round a visitor's board.

/// What to do, the goal and the estimates.
Element game_facts(const Lettering& lettering, const Visit& visit);
/// During the celebration they keep their room, but are not there.
Element game_controls(const Lettering& lettering, const Visit& visit);
Element ways_panel(const Lettering& lettering);

/// The phrase that heads a finish.
std::string ending_key(const HelpUsed& help);

}  // namespace tilewise::ui
