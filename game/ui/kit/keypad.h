#pragma once

#include <SDL.h>

#include "game/model/core/digits.h"
#include "game/ui/kit/element.h"

namespace tilewise::ui {

/// The digits and an eraser for a finger, in a phone's order if there are three columns. A key for which
/// `press` gives no action is disabled.
Element keypad(int columns, Font font, const std::function<Action(KeypadKey)>& press);

/// The same keys, and Enter, on a keyboard.
std::optional<KeypadKey> keypad_key(const SDL_Keysym& key);

}  // namespace tilewise::ui
