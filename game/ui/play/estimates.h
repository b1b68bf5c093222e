#pragma once

#include <functional>
#include <optional>

#include "game/model/play/play.h"
#include "game/ui/board/board_view.h"

/// Every heuristic beside the true distance.
namespace tilewise::ui {

/// Where a heuristic's value is in a reading; absent until its tables have come.
std::optional<std::size_t> estimator_index(const Analysis& analysis, const HeuristicChoice& info);

/// Takes the room of an element, and shows another there.
Element in_place_of(Element hidden, Element shown);

/// Pointing at a row, or tapping it, asks for its working. `on_pointed` is called as that row is drawn.
Element estimates_card(const Frame& frame, const Play& play, float width,
                       const std::optional<ShownWorking>& working,
                       const std::function<void(const HeuristicChoice&)>& on_pointed);

/// All the values in one line, which unfolds the card. While a working is on the board it has the sum
/// instead.
Element estimates_strip(const Frame& frame, const Play& play, const std::optional<ShownWorking>& working);

}  // namespace tilewise::ui
