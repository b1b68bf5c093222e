#pragma once

#include "game/model/lab/lab.h"
#include "game/ui/kit/screen.h"
#include "game/ui/lab/tree_card.h"

namespace tilewise::ui {

class LabScreen final : public Screen {
public:
    LabScreen(const Lab& lab, const bool& is_projecting)
        : lab_(lab), is_projecting_(is_projecting), tree_(lab) {}

    Element view(const Frame& frame, Point room) override;
    Response take_key(const SDL_KeyboardEvent& event, bool keyboard_in_panels) override;
    Response take_pointer(const Pointer& pointer) override;

private:
    Element projector_view(const Frame& frame);
    Element desktop_view(const Frame& frame, Point room);
    Element upright_phone_view(const Frame& frame, Point room);
    Element sideways_phone_view(const Frame& frame, Point room);

    const Lab& lab_;
    const bool& is_projecting_;
    TreeCard tree_;
};

}  // namespace tilewise::ui
