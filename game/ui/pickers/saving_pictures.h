#pragma once

#include "game/model/core/exporter.h"
#include "game/ui/kit/element.h"

namespace tilewise::ui {

enum class PictureFormat { svg, png };

/// `picture` is called only when the action is taken.
Action save_picture(PictureFormat format, std::function<NamedDrawing()> picture);

}  // namespace tilewise::ui
