#pragma once

#include "game/model/core/editor.h"
#include "game/ui/kit/dialog_view.h"

namespace tilewise::ui {

/// `verb` is on the button that takes the puzzle up.
DialogView editor_dialog(const Editor& editor, const std::string& verb, bool is_phone);

}  // namespace tilewise::ui
