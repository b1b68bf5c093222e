#pragma once

#include <array>
#include <optional>

#include <SDL_events.h>

#include "game/model/play/commands.h"

namespace tilewise::ui {

/// Up, down, left and right. They go by position, so that they stay a cluster under any layout.
inline constexpr std::array slide_keys{SDL_SCANCODE_W, SDL_SCANCODE_S, SDL_SCANCODE_A, SDL_SCANCODE_D};

/// Every letter that is a shortcut without Ctrl, on any screen. The slide keys give way to these.
inline constexpr std::array<SDL_Keycode, 6> shortcut_letters{SDLK_b, SDLK_h, SDLK_m, SDLK_n, SDLK_p, SDLK_r};

/// Those that work the interface stay with it.
bool can_be_own_key(SDL_Keycode key);

/// The move that an arrow or WASD asks for. While the panels have the keyboard, the arrows are theirs.
std::optional<Move> move_for_key(const SDL_KeyboardEvent& event, bool keyboard_in_panels,
                                 const Settings& settings);

/// The command of a key press on the Play screen. While the panels have the keyboard, the arrows and Space
/// are theirs.
std::optional<Command> command_for_key(const SDL_KeyboardEvent& event, bool keyboard_in_panels,
                                       const Settings& settings);

}  // namespace tilewise::ui
