#pragma once

#include "game/ui/kit/frame.h"

namespace tilewise::ui {

/// Asks whose direction pasted letters name, and shows where each reading leads.
class MovesDialog final : public Dialog {
public:
    MovesDialog(std::string_view letters, const Game& game);

    std::string title() const override { return "Whose direction do the pasted letters name?"; }
    Point size() const override { return {620, 190}; }
    void draw(Frame& frame, Rect content) override;

private:
    struct Interpretation {
        std::string_view name;
        Expected<Moves> moves;
        Board end;
    };

    Board goal_;
    std::vector<Interpretation> readings_;
};

}  // namespace tilewise::ui
