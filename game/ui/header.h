#pragma once

#include "game/ui/exchange.h"

namespace tilewise::ui {

/// In the order of ScreenId.
inline constexpr std::array<std::string_view, 5> screen_names{"Play", "Learn", "Lab", "Compare", "Records"};

/// The name, the tabs, and the buttons that every screen shares.
void draw_header(Frame& frame, Rect row, Session& session, Exchange& exchange);

}  // namespace tilewise::ui
