#pragma once

#include <functional>

#include "game/model/play/play.h"
#include "game/ui/kit/frame.h"
#include "solver/puzzle/notation.h"

namespace tilewise::ui {

/// Copies the board, the game or a solution as text, and pastes without a keyboard.
class ClipboardDialog final : public Dialog {
public:
    /// `reopen_list` is empty unless a list of boards has been opened before.
    ClipboardDialog(const Play& play, std::function<void()> paste, std::function<void(Frame&)> reopen_list)
        : play_(play), paste_(std::move(paste)), reopen_list_(std::move(reopen_list)) {}

    std::string title() const override { return "Copy and paste"; }
    Point size() const override { return {660, 448}; }
    void draw(Frame& frame, Rect content) override;

private:
    void draw_solution(Frame& frame, Rect& area) const;

    const Play& play_;
    std::function<void()> paste_;
    std::function<void(Frame&)> reopen_list_;
    Notation notation_ = Notation::tile;
    bool with_counts_ = false;
};

}  // namespace tilewise::ui
