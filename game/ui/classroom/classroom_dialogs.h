#pragma once

#include "game/model/lab/lab_model.h"
#include "game/model/session.h"
#include "game/ui/kit/dialog_view.h"

/// The Lab's tools, one file each.
namespace tilewise::ui {

DialogView tools_dialog(const Session& session);
DialogView formula_dialog(const FormulaEditor& editor, const MethodChoice& choice, const Settings& settings);
DialogView homework_dialog(const Session& session);
DialogView worksheets_dialog(const Session& session);

/// The Lab's search and its conventions, which homework and worksheets follow.
Element search_in_hand(const Lab& lab);

/// Copies a link that opens the tool as it stands.
Element copy_link_button(const Session& session);

}  // namespace tilewise::ui
