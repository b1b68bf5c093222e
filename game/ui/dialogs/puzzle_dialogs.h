#pragma once

#include "game/model/core/presets.h"
#include "game/model/dialogs/dialog.h"
#include "game/model/play/play.h"
#include "game/model/records/records.h"
#include "game/ui/kit/dialog_view.h"

namespace tilewise::ui {

/// `farthest` is the greatest exact distance on offer, once that is known.
DialogView new_game_dialog(const dialog::NewGame& state, std::optional<int> farthest, const Play& play,
                           const Records& records, const std::vector<Preset>& presets);

/// Picks the board of the Lab or of a race: the one in play, a preset, a walk, or one from the editor.
DialogView board_choice_dialog(const Puzzle& current, const Game& game, std::vector<Preset> presets);

/// The goal, large enough to read on any size of board.
DialogView goal_dialog(const Board& goal);

}  // namespace tilewise::ui
