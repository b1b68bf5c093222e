#pragma once

#include "game/ui/board/board_view.h"
#include "game/ui/kiosk/lettering.h"

namespace tilewise::ui {

/// The whole work with its caption, the result, and the code to take home.
Element finish_page(const Lettering& lettering, const Visit& visit);
/// The computer's search of the same board, and then its moves beside the visitor's.
Element search_page(const Lettering& lettering, const Visit& visit, std::array<BoardView, 2>& boards);

}  // namespace tilewise::ui
