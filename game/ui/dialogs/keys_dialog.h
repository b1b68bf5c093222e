#pragma once

#include "game/ui/kit/frame.h"

namespace tilewise::ui {

class KeysDialog final : public Dialog {
public:
    std::string title() const override { return "Keys"; }
    Point size() const override;
    void draw(Frame& frame, Rect content) override;
};

}  // namespace tilewise::ui
