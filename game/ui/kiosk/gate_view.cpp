#include "game/ui/kiosk/gate_view.h"

#include <cmath>

#include "game/model/kiosk/config.h"
#include "game/ui/kit/keypad.h"

namespace tilewise::ui {

void GateView::press(char key, ExitGate& gate) {
    if (gate.needs_pin() && gate.seconds_to_wait() == 0 && type_on_keypad(typed_, key, longest_pin))
        gate.answer(std::exchange(typed_, ""));
}

void GateView::draw_pad(const Sign& sign, Rect area, ExitGate& gate) {
    Frame& frame = sign.frame;
    const bool waits = gate.seconds_to_wait() > 0;
    const Rect shown = area.cut_top(70, 12);
    if (waits)
        sign.write(shown,
                   sign.words("wrong-pin", static_cast<std::uint64_t>(std::ceil(gate.seconds_to_wait()))),
                   Em::small, frame.theme.bad);
    for (std::size_t digit = 0; digit < typed_.size(); ++digit)
        frame.paint.disc(shown.centre() + Point{15 * (2 * real(digit) + 1 - real(typed_.size())), 0}, 9,
                         frame.theme.text);

    constexpr std::string_view keys = "123456789\b0";
    for (int index = 0; index < std::ssize(keys); ++index) {
        const Rect rect = area.row(index / 3, 4, 10).column(index % 3, 3, 10);
        const std::string label = keys[index] == keypad_erase ? "←" : std::string(1, keys[index]);
        if (button(frame, rect, "", {.enabled = !waits, .id = label}))
            frame.defer([this, &gate, key = keys[index]] { press(key, gate); });
        sign.write(rect, label, Em::large, waits ? frame.theme.line : frame.theme.text);
    }
}

void GateView::draw(const Sign& sign, Rect window, ExitGate& gate) {
    Rect area = sign.overlay(window, {520, gate.needs_pin() ? 720.0F : 270.0F});
    sign.say(area.cut_top(gate.needs_pin() ? 60 : 110), gate.needs_pin() ? "ask-pin" : "ask-quit", Em::large);
    const Rect row = area.cut_bottom(88, 20);
    if (sign.button(row.column(0, 2, 10), "back")) sign.frame.defer([&gate] { gate.dismiss(); });
    if (sign.button(row.column(1, 2, 10), "quit", Look::primary))
        sign.frame.defer([this, &gate] { gate.needs_pin() ? press(keypad_enter, gate) : gate.answer(""); });
    if (gate.needs_pin()) draw_pad(sign, area, gate);
}

}  // namespace tilewise::ui
