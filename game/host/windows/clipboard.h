#pragma once

#include <string>

#include "game/graphics/pictures/picture_reader.h"

namespace tilewise {

/// Empty if the clipboard has no picture.
std::string png_on_clipboard(const PictureReader& codecs);

}  // namespace tilewise
