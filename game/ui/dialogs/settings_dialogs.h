#pragma once

#include "game/model/play/play.h"
#include "game/ui/kit/dialog_view.h"

namespace tilewise::ui {

DialogView settings_dialog(const Settings& settings, const TableLoader& tables, bool is_at_a_site);

/// Plain tiles, our pictures, and a way to the player's own.

}  // namespace tilewise::ui
