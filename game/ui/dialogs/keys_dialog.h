#pragma once

#include "game/model/dialogs/dialog.h"
#include "game/ui/kit/dialog_view.h"

namespace tilewise::ui {

DialogView keys_dialog();
DialogView own_keys_dialog(const dialog::OwnKeys& state, const Settings& settings);

}  // namespace tilewise::ui
