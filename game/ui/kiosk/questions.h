#pragma once

#include "game/ui/kiosk/lettering.h"

/// What a kiosk asks on a card over everything else.
namespace tilewise::ui {

/// Asks a visitor whether they are still there.
Element last_call_card(const Lettering& lettering, double seconds_left);

Element languages_card(const Lettering& lettering);
/// Asks staff for the PIN, or shows what is behind it.
Element gate_card(const Lettering& lettering);

}  // namespace tilewise::ui
