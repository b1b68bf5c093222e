#pragma once

#include <optional>

#include <SDL_events.h>

#include "game/model/play/commands.h"

namespace tilewise::ui {

/// The move that an arrow or WASD asks for. While the panels have the keyboard, the arrows are theirs.
std::optional<Move> move_for_key(const SDL_KeyboardEvent& event, bool keyboard_in_panels,
                                 const Settings& settings);

/// The command of a key press on the Play screen. While the panels have the keyboard, the arrows and Space
/// are theirs.
std::optional<Command> command_for_key(const SDL_KeyboardEvent& event, bool keyboard_in_panels,
                                       const Settings& settings);

}  // namespace tilewise::ui
