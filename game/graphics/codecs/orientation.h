#pragma once

#include <cstdint>
#include <span>

#include "game/graphics/pictures/pixels.h"

namespace tilewise {

/// Turns and mirrors a picture as its EXIF data says, given from the TIFF header on. Data that is absent or
/// makes no sense leaves it as it is.
Pixels upright(Pixels stored, std::span<const std::uint8_t> exif);

}  // namespace tilewise
