#pragma once

#include "game/model/play/play.h"
#include "game/model/review/reviewer.h"
#include "game/ui/kit/screen.h"

namespace tilewise::ui {

class ReviewScreen final : public Screen {
public:
    ReviewScreen(const Reviewer& reviewer, const Play& play) : reviewer_(reviewer), play_(play) {}

    Element view(const Frame& frame, Point room) override;

private:
    const Reviewer& reviewer_;
    const Play& play_;
};

}  // namespace tilewise::ui
