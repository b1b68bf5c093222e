#pragma once

#include "game/model/kiosk/visit.h"
#include "game/ui/kiosk/lettering.h"

namespace tilewise::ui {

/// The puzzles on offer, and the choice between numbers and a picture.
Element levels_page(const Lettering& lettering, const Visit& visit);
Element pictures_page(const Lettering& lettering, const Visit& visit);

}  // namespace tilewise::ui
