#pragma once

#include <string>
#include <vector>

#include "game/ui/kit/frame_record.h"

namespace tilewise {

/// Each overlap, cut text, thing off the screen and small target in a frame, in words.
std::vector<std::string> layout_faults(const ui::FrameRecord& record, bool is_phone);

}  // namespace tilewise
