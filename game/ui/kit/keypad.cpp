#include "game/ui/kit/keypad.h"

#include "game/ui/kit/widgets.h"

namespace tilewise::ui {

char keypad(Frame& frame, Rect rect, std::string_view shown, bool has_digits, std::string_view enter_label) {
    char pressed = 0;
    Rect top = rect.row(0, 3, 6);
    const float width = rect.column(0, 5, 6).w;
    if (button(frame, top.cut_right(width * 1.4F, 6), enter_label, {Look::primary, has_digits}))
        pressed = keypad_enter;
    if (button(frame, top.cut_right(width * 0.8F, 6), "←", {.enabled = has_digits})) pressed = keypad_erase;
    frame.paint.fill(top, frame.theme.well, control_radius);
    frame.paint.text(top.inset(12, 0), shown, has_digits ? Font::headline : Font::body,
                     has_digits ? frame.theme.text : frame.theme.muted);
    for (int index = 0; index < 10; ++index) {
        const char digit = "1234567890"[index];
        if (button(frame, rect.row(1 + index / 5, 3, 6).column(index % 5, 5, 6), {&digit, 1}))
            pressed = digit;
    }
    return pressed;
}

char keypad_key(const SDL_Keysym& key) {
    // By position, since on some layouts the top row gives digits only with Shift.
    for (const SDL_Scancode first : {SDL_SCANCODE_1, SDL_SCANCODE_KP_1}) {
        if (key.scancode >= first && key.scancode < first + 10) return "1234567890"[key.scancode - first];
    }
    if (key.sym == SDLK_BACKSPACE) return keypad_erase;
    return key.sym == SDLK_RETURN || key.sym == SDLK_KP_ENTER ? keypad_enter : '\0';
}

bool type_on_keypad(std::string& digits, char key, std::size_t most_digits) {
    if (key == keypad_enter) return !digits.empty();
    if (key == keypad_erase && !digits.empty()) digits.pop_back();
    if (key != keypad_erase && digits.size() < most_digits) digits += key;
    return false;
}

}  // namespace tilewise::ui
