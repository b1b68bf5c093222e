#pragma once

#include <SDL.h>

#include "game/ui/kit/frame.h"

namespace tilewise::ui {

/// A key of the number pad is a digit or one of these. 0 is no key.
inline constexpr char keypad_erase = '\b';
inline constexpr char keypad_enter = '\n';

/// The digits for a finger, under a line that shows what is typed. Returns the key that was pressed.
char keypad(Frame& frame, Rect rect, std::string_view shown, bool has_digits, std::string_view enter_label);

/// The same keys on a keyboard.
char keypad_key(const SDL_Keysym& key);

/// Applies a key to the digits typed, and returns whether it enters them.
bool type_on_keypad(std::string& digits, char key, std::size_t most_digits);

}  // namespace tilewise::ui
