#pragma once

#include "game/ui/kit/dialog_view.h"

namespace tilewise::ui {

DialogView keys_dialog();

}  // namespace tilewise::ui
