#pragma once

#include "game/model/session.h"
#include "game/ui/kit/scroller.h"

namespace tilewise::ui {

/// The strategy's loop with the current rule lit, and what has just happened.
float rules_card_height(const Frame& frame, const Lab& lab, Rect room);
void draw_rules_card(const Frame& frame, Rect rect, const Lab& lab);

/// One of the lists that the search keeps, as boards to pick from.
void draw_list_card(Frame& frame, Rect rect, Lab& lab, std::size_t list, Scroller& scroller);

/// The picked node's values and path.
inline constexpr float picked_card_height = 112;
void draw_picked_card(Frame& frame, Rect rect, Session& session);

}  // namespace tilewise::ui
