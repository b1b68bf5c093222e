#pragma once

#include "game/model/compare/comparisons.h"
#include "game/ui/kit/screen.h"

namespace tilewise::ui {

class CompareScreen final : public Screen {
public:
    explicit CompareScreen(const Comparisons& comparisons) : comparisons_(comparisons) {}

    Element view(const Frame& frame, Point room) override;

private:
    const Comparisons& comparisons_;
};

}  // namespace tilewise::ui
