#pragma once

#include <optional>
#include <string>

#include "game/ui/kit/dialog_view.h"

namespace tilewise::ui {

/// Dims the window, and draws a dialog on a card: in the middle, or at the foot of a phone. Returns the card.
Rect draw_dialog(Frame& frame, Rect window, const DialogView& dialog);

/// A message over the top of the screen, for as long as it takes to read.
class NoticeView {
public:
    /// It joins one that has only just come, and takes the place of an older one. No words take all down.
    void show(std::string words);
    void draw(Frame& frame, Rect area);

private:
    std::string words_;
    std::optional<double> shown_at_;
    bool is_fresh_ = false;
};

}  // namespace tilewise::ui
