#pragma once

#include "game/model/lab/side_by_side.h"
#include "game/ui/kit/screen.h"
#include "game/ui/lab/tree_card.h"

namespace tilewise::ui {

class SideBySideScreen final : public Screen {
public:
    SideBySideScreen(const SideBySide& sides, const bool& is_projecting)
        : sides_(sides),
          is_projecting_(is_projecting),
          trees_{TreeCard(sides.side(0)), TreeCard(sides.side(1))} {}

    Element view(const Frame& frame, Point room) override;
    Response take_key(const SDL_KeyboardEvent& event, bool keyboard_in_panels) override;
    Response take_pointer(const Pointer& pointer) override;

private:
    Element side_view(const Frame& frame, std::size_t side);

    const SideBySide& sides_;
    const bool& is_projecting_;
    std::array<TreeCard, 2> trees_;
};

}  // namespace tilewise::ui
