#pragma once

#include "game/model/kiosk/kiosk.h"
#include "game/ui/kit/window_content.h"

namespace tilewise::ui {

/// The window as an exhibit.
class KioskShell final : public WindowContent {
public:
    explicit KioskShell(Kiosk& kiosk) : kiosk_(kiosk) {}

    void update(double seconds) override { kiosk_.update(seconds); }
    std::optional<double> seconds_to_next_update() const override { return 1; }
    void draw(Frame& /*frame*/, Rect /*window*/) override {}
    void apply(const Command& /*command*/) override {}
    const Settings& settings() const override { return settings_; }
    Metrics metrics_in(Point pixels, float density) const override { return metrics_for(pixels, density); }
    std::string title() const override { return "Tilewise - kiosk"; }
    bool take_key(const SDL_KeyboardEvent& /*event*/) override { return true; }
    bool take_pointer(const Pointer& /*pointer*/) override { return true; }
    bool can_be_left() const override { return false; }

private:
    Kiosk& kiosk_;
    Settings settings_;
};

}  // namespace tilewise::ui
