#pragma once

#include "game/ui/kiosk/lettering.h"
#include "solver/catalog.h"

namespace tilewise::ui {

/// One measure of how far a board is from its goal.
struct Reading {
    const HeuristicInfo* heuristic;  ///< null for the true distance
    std::string value;
};

/// A heuristic that has no phrase is not shown to visitors.
bool is_shown_to_visitors(const Phrasebook& words, const HeuristicInfo& heuristic);

Colour reading_colour(const Theme& theme, const HeuristicInfo* heuristic);

/// A row for each: its colour, its phrase and its value.
Element readings_list(const Lettering& lettering, const std::vector<Reading>& readings);

}  // namespace tilewise::ui
