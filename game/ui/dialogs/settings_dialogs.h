#pragma once

#include "game/model/dialogs/dialogs.h"
#include "game/model/play/play.h"
#include "game/ui/kit/dialog_view.h"

namespace tilewise::ui {

DialogView settings_dialog(const Settings& settings, const TableLoader& tables);

/// Plain tiles, our pictures, and a way to the player's own.
DialogView picture_dialog(const Settings& settings);

/// The folders and the pictures in one folder, to pick from. `listing` is null until one is read.
DialogView picture_file_dialog(const PictureListing* listing);

}  // namespace tilewise::ui
