#pragma once

#include <string>
#include <string_view>

#include "game/ui/kit/frame.h"

namespace tilewise::ui {

/// A box of editable text, of several lines if it is tall enough. Returns whether the text changed.
bool text_box(Frame& frame, Rect rect, std::string_view id, std::string& text, bool* is_typing = nullptr);

}  // namespace tilewise::ui
