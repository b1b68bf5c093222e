#pragma once

#include "game/model/dialogs/dialog.h"
#include "game/model/play/play.h"
#include "game/model/session.h"
#include "game/ui/kit/dialog_view.h"

namespace tilewise::ui {

/// Copies a link, the board, the game or a solution as text, and pastes without a keyboard.
DialogView clipboard_dialog(const dialog::Clipboard& state, const Session& session);

/// The boards of a file, to pick one from.
DialogView board_list_dialog(const dialog::ListOfBoards& state);

/// Asks whose direction pasted letters name, and shows where each reading leads.
DialogView pasted_moves_dialog(const dialog::PastedMoves& state, const Game& game);

}  // namespace tilewise::ui
