#pragma once

#include "game/model/kiosk/exit_gate.h"
#include "game/ui/kiosk/sign.h"

namespace tilewise::ui {

/// Asks the operator for the PIN, or whether to quit.
class GateView {
public:
    void draw(const Sign& sign, Rect window, ExitGate& gate);
    /// Takes a key of the number pad.
    void press(char key, ExitGate& gate);
    void forget() { typed_.clear(); }

private:
    void draw_pad(const Sign& sign, Rect area, ExitGate& gate);

    std::string typed_;
};

}  // namespace tilewise::ui
