#pragma once

#include "game/graphics/pictures/pixels.h"
#include "game/graphics/text/alphabet.h"
#include "solver/support/drawing.h"

namespace tilewise {

/// At twice its size, or as large as 12 million pixels allow. A letter that the alphabet lacks is left out.
Pixels rasterise(const Drawing& drawing, const Alphabet& alphabet);

}  // namespace tilewise
