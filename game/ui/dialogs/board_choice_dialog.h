#pragma once

#include "game/model/session.h"
#include "game/ui/kit/frame.h"

namespace tilewise::ui {

/// Picks the board of the Lab or of a race: the one in play, a shuffle, a preset, or one from the editor.
class BoardChoiceDialog final : public Dialog {
public:
    explicit BoardChoiceDialog(const Session& session);

    std::string title() const override { return "Choose a board"; }
    Point size() const override { return {760, 60 + 108 * real((choices_.size() + 1) / 2)}; }
    void draw(Frame& frame, Rect content) override;

private:
    Puzzle current_;
    std::vector<Preset> choices_;
};

/// Shows the board of the screen on show, and opens the dialog.
void board_button(Frame& frame, Rect rect, const Session& session);

}  // namespace tilewise::ui
