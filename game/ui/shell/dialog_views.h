#pragma once

#include "game/model/session.h"
#include "game/ui/kit/dialog_view.h"

namespace tilewise::ui {

/// Hands a dialog, and the parts of the model that it needs, to its view.
DialogView view_of(const Dialog& dialog, const Session& session, bool is_phone);

}  // namespace tilewise::ui
