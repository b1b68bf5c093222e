#pragma once

#include <functional>

#include <SDL_keyboard.h>

namespace tilewise {

/// What each key of the keyboard types.
using KeyLayout = std::function<SDL_Keycode(SDL_Scancode)>;

/// A key as the views expect it, whatever the layout.
///
/// In `sym`, a Latin letter or a digit is the key that types it, and if none does, the key where QWERTY has
/// it. In `scancode`, W, A, S and D are the keys where QWERTY has them, unless a shortcut's letter is on one
/// of those, as under Colemak. Then they are the keys that type them.
SDL_Keysym normalised(SDL_Keysym key, const KeyLayout& layout);

}  // namespace tilewise
