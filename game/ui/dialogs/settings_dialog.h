#pragma once

#include "game/model/play.h"
#include "game/ui/kit/frame.h"

namespace tilewise::ui {

class SettingsDialog final : public Dialog {
public:
    explicit SettingsDialog(const Play& play) : play_(play) {}

    std::string title() const override { return "Settings"; }
    Point size() const override { return {560, 262}; }
    void draw(Frame& frame, Rect content) override;

private:
    const Play& play_;
};

}  // namespace tilewise::ui
