#pragma once

#include "game/model/core/settings.h"
#include "game/model/dialogs/dialog.h"
#include "game/ui/kit/dialog_view.h"

namespace tilewise::ui {

DialogView strategy_dialog(const MethodChoice& choice);
DialogView heuristic_dialog(const MethodChoice& choice, const Settings& settings);
DialogView options_dialog(const MethodChoice& choice);

/// Picks the strategies and heuristics to compare.
DialogView lineup_dialog(const dialog::ChooseLineup& state, const Settings& settings);

}  // namespace tilewise::ui
