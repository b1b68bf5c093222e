#pragma once

#include "game/model/play/play.h"
#include "game/ui/kit/frame.h"

namespace tilewise::ui {

class SettingsDialog final : public Dialog {
public:
    SettingsDialog(const Play& play, Executor& executor) : play_(play), executor_(executor) {}

    std::string title() const override { return "Settings"; }
    Point size() const override { return {800, 380}; }
    void draw(Frame& frame, Rect content) override;

private:
    const Play& play_;
    Executor& executor_;
};

}  // namespace tilewise::ui
