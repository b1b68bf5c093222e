#pragma once

#include <span>

#include "game/model/session.h"
#include "game/ui/kit/screen.h"

namespace tilewise::ui {

struct ScreenRow {
    ScreenKind kind;
    std::unique_ptr<Screen> (*make_view)(const Session&);
};

std::span<const ScreenRow> screens();
/// The same, as a session wants them.
std::vector<ScreenKind> screen_kinds();
/// Those that have a tab: from the left, which is also the order of Ctrl+1 and the keys after it.
std::vector<ScreenInfo> tabs();

}  // namespace tilewise::ui
