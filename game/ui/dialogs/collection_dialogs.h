#pragma once

#include "game/model/dialogs/dialog.h"
#include "game/model/records/ladder.h"
#include "game/model/records/records.h"
#include "game/ui/kit/dialog_view.h"

namespace tilewise::ui {

/// The puzzles that there are to come back for.

DialogView ladder_dialog(const Ladder& ladder, const BestStars& stars);
DialogView calendar_dialog(const dialog::Calendar& state, const Records& records);

}  // namespace tilewise::ui
