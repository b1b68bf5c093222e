#pragma once

#include "game/model/lab/lab.h"
#include "game/ui/kit/screen.h"

namespace tilewise::ui {

class LabScreen final : public Screen {
public:
    explicit LabScreen(const Lab& lab) : lab_(lab) {}

    Element view(const Frame& frame, Point room) override;

private:
    const Lab& lab_;
};

}  // namespace tilewise::ui
