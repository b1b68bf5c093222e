#pragma once

#include "game/model/lab/lab_model.h"
#include "game/model/session.h"
#include "game/ui/kit/screen.h"
#include "game/ui/lab/tree_card.h"

namespace tilewise::ui {

class LabScreen final : public Screen {
public:
    explicit LabScreen(const Session& session)
        : session_(session), lab_(session.get<LabModel>().lab()), tree_(lab_) {}

    Element view(const Frame& frame, Point room) override;
    Response take_key(const SDL_KeyboardEvent& event, bool keyboard_in_panels) override;
    Response take_pointer(const Pointer& pointer) override;

private:
    Element projector_view(const Frame& frame);
    Element desktop_view(const Frame& frame, Point room);
    Element upright_phone_view(const Frame& frame, Point room);
    Element sideways_phone_view(const Frame& frame, Point room);

    const Session& session_;
    const Lab& lab_;
    TreeCard tree_;
};

}  // namespace tilewise::ui
