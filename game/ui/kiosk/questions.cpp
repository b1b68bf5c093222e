#include "game/ui/kiosk/questions.h"

#include <array>
#include <cmath>

#include "game/model/kiosk/commands.h"
#include "game/ui/kit/cards.h"
#include "game/ui/kit/keypad.h"

namespace tilewise::ui {
namespace {

std::uint64_t whole_seconds(double seconds) {
    return static_cast<std::uint64_t>(std::ceil(seconds));
}

Element question_card(Elements parts, float gap, float width) {
    const Element content = padded(column(std::move(parts), {.gap = gap}), {space::medium, space::large});
    return placed(card(content), Place::centre, Place::centre, width);
}

/// A dot for each digit typed, or how long a wrong PIN is to be waited out.
Element pin_display(const Lettering& lettering, const ExitGate& gate) {
    constexpr float dot_radius = 9;
    constexpr float dot_pitch = 30;
    constexpr int long_wait = 120;
    const std::array longest{lettering.words("wrong-pin", long_wait)};
    const std::string complaint =
        gate.seconds_to_wait() > 0 ? lettering.words("wrong-pin", whole_seconds(gate.seconds_to_wait())) : "";
    const Element dots =
        canvas({{}, {dot_pitch, 2 * dot_pitch}},
               [count = static_cast<int>(gate.digits_typed())](Frame& frame, Rect rect) {
                   const Rect line = rect.centred(dot_pitch * real(count), dot_pitch);
                   for (int dot = 0; dot < count; ++dot)
                       frame.paint.disc(line.column(dot, count).centre(), dot_radius, frame.theme.text);
               });
    return layers({dots, lettering.write_among(complaint, longest, smallest_kiosk_font, Ink::bad)});
}

}  // namespace

Element last_call_card(const Lettering& lettering, double seconds_left) {
    constexpr float width = 640;
    const std::string warning = lettering.words("leaving-in", whole_seconds(seconds_left));
    return question_card(
        {lettering.heading("still-there"), lettering.write(warning, lettering.sizes.plain, Ink::muted),
         lettering.button("carry-on", command::kiosk::Wake{}, Look::primary)},
        2 * space::large, width);
}

Element gate_card(const Lettering& lettering, const ExitGate& gate) {
    constexpr float width = 560;
    const Element question =
        lettering.write(lettering.words(gate.needs_pin() ? "ask-pin" : "ask-quit"), lettering.sizes.large);
    const Element answers = grid({lettering.button("back", command::kiosk::CloseGate{}),
                                  lettering.button("quit", command::kiosk::Quit{}, Look::primary)});
    if (!gate.needs_pin()) return question_card({question, answers}, 2 * space::large, width);
    const Element pad = keypad(3, lettering.sizes.large, [&](KeypadKey key) {
        return only_if(gate.seconds_to_wait() == 0, command::kiosk::TypePin{key});
    });
    return question_card({question, pin_display(lettering, gate), pad, answers}, space::medium, width);
}

}  // namespace tilewise::ui
