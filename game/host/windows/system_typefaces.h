#pragma once

#include <optional>

#include "game/graphics/text/typeface_file.h"

namespace tilewise {

/// An installed typeface that has a letter.
std::optional<TypefaceFile> system_typeface_for(char32_t letter, bool bold);

}  // namespace tilewise
