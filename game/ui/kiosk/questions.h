#pragma once

#include "game/model/kiosk/exit_gate.h"
#include "game/ui/kiosk/lettering.h"

/// What a kiosk asks on a card over everything else.
namespace tilewise::ui {

/// Asks a visitor whether they are still there.
Element last_call_card(const Lettering& lettering, double seconds_left);

/// Asks the operator for the PIN, or whether to quit.
Element gate_card(const Lettering& lettering, const ExitGate& gate);

}  // namespace tilewise::ui
