#pragma once

#include "game/model/core/settings.h"
#include "game/model/dialogs/dialog.h"
#include "game/model/pictures/album.h"
#include "game/ui/kit/dialog_view.h"

namespace tilewise::ui {

DialogView picture_dialog(const Settings& settings, const Album& album);
DialogView cut_picture_dialog(const dialog::CutPicture& state, const Album& album);

}  // namespace tilewise::ui
