#pragma once

#include "game/model/session.h"
#include "game/ui/kit/dialog_view.h"

namespace tilewise::ui {

DialogView share_dialog(const Session& session);

}  // namespace tilewise::ui
