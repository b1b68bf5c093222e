#pragma once

#include "game/model/records/records.h"
#include "game/ui/kit/element.h"

namespace tilewise::ui {

/// A card with the trend of the standings, which must have games.
Element progress_chart(const Records& records);

}  // namespace tilewise::ui
