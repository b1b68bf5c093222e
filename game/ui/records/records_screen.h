#pragma once

#include "game/ui/pickers/pickers.h"

namespace tilewise::ui {

/// The standings of one category of games, their chart, and the games themselves.
Element records_view(const Frame& frame, const Records& records, Point room);

}  // namespace tilewise::ui
