#pragma once

#include "game/model/lab/side_by_side.h"
#include "game/model/session.h"
#include "game/ui/kit/screen.h"
#include "game/ui/lab/tree_card.h"

namespace tilewise::ui {

class SideBySideScreen final : public Screen {
public:
    explicit SideBySideScreen(const Session& session)
        : session_(session),
          sides_(session.get<SideBySide>()),
          trees_{TreeCard(sides_.side(0)), TreeCard(sides_.side(1))} {}

    Element view(const Frame& frame, Point room) override;
    Response take_key(const SDL_KeyboardEvent& event, bool keyboard_in_panels) override;
    Response take_pointer(const Pointer& pointer) override;

private:
    Element side_view(const Frame& frame, std::size_t side);

    const Session& session_;
    const SideBySide& sides_;
    std::array<TreeCard, 2> trees_;
};

}  // namespace tilewise::ui
