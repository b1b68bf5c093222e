#pragma once

#include "game/model/lab/lab.h"
#include "game/ui/kit/element.h"

namespace tilewise::ui {

/// The strategy's loop, with the rule of this step lit.
Element lab_rules(const Lab& lab);

/// What this step did, in room for so many lines at least, so that what lies round it seldom shifts.
Element lab_narration(const Frame& frame, const Lab& lab, int lines);

/// What the words and letters mean, until the first step.
Element lab_terms(const Lab& lab);

/// OPEN, CLOSED, or what the strategy has instead: its heading, and its boards. It grows.
Element node_list(const Frame& frame, const Lab& lab, std::size_t list);

/// The node that is picked, which there must be.
Element picked_card(const Frame& frame, const Lab& lab);

/// Stands for the tree until the search is recorded: why it is not.
Element waiting_card(const Frame& frame, const Lab& lab);

}  // namespace tilewise::ui
