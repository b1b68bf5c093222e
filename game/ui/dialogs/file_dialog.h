#pragma once

#include "game/model/dialogs/dialogs.h"
#include "game/ui/kit/dialog_view.h"

namespace tilewise::ui {

/// The folders and the files of a kind in one folder, to pick from. `listing` is null until one is read.
DialogView file_dialog(FileKind kind, const FileListing* listing);

}  // namespace tilewise::ui
