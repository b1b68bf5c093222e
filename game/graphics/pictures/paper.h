#pragma once

#include "game/graphics/pictures/pixels.h"

namespace tilewise {

bool is_opaque(const Pixels& pixels);
/// Opaque, so that every tile of it can be seen.
Pixels on_paper(Pixels pixels);

}  // namespace tilewise
