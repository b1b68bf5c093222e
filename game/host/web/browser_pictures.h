#pragma once

#include "game/graphics/pictures/picture_reader.h"
#include "game/host/web/page.h"

namespace tilewise {

/// Has the browser decode pictures. Our own are drawings in the folder.
PictureReader reader_by_browser(const Page& page, const std::filesystem::path& own_folder);

}  // namespace tilewise
