#pragma once

#include <array>
#include <cstdint>

#include "game/graphics/pictures/pixels.h"

namespace tilewise {

/// The red, green and blue that show through a picture.
inline constexpr std::array<std::uint8_t, 3> paper{0xe9, 0xe3, 0xd5};

bool is_opaque(const Pixels& pixels);
/// Opaque, so that every tile of it can be seen.
Pixels on_paper(Pixels pixels);

}  // namespace tilewise
