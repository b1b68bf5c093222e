#pragma once

#include "game/graphics/pictures/picture_reader.h"
#include "game/model/kiosk/config.h"

namespace tilewise {

/// Writes an exhibit for a browser: its pictures at a screen's size, and files.json, which lists them and
/// holds all its texts, without the PIN or any comment.
Expected<void> pack_exhibit(const std::filesystem::path& exhibit, const KioskConfig& config,
                            const PictureReader& reader, const std::filesystem::path& folder);

}  // namespace tilewise
