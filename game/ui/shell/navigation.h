#pragma once

#include "game/model/session.h"
#include "game/ui/kit/dialog_view.h"

namespace tilewise::ui {

/// The name, the tabs, and the buttons that every screen shares.
Element header(const Session& session);

/// What a phone has instead: the tabs and a menu, under the thumb or down one side.
Element tab_bar(const Session& session, bool is_at_the_side);

/// The buttons that the header or the tab bar has no room for.
DialogView menu_dialog(const Session& session);

}  // namespace tilewise::ui
