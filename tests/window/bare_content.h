#pragma once

#include <functional>
#include <vector>

#include "game/ui/kit/window_content.h"

namespace tilewise {

/// A window with nothing in it, for testing the loop and the devices alone.
struct BareContent final : ui::WindowContent {
    void update(double /*seconds*/) override {}
    std::optional<double> seconds_to_next_update() const override { return std::nullopt; }
    void draw(ui::Frame& frame, ui::Rect /*window*/) override {
        ++frames;
        if (on_draw) on_draw(frame);
    }
    const Settings& settings() const override { return its_settings; }
    ui::Metrics metrics_in(ui::Point /*pixels*/, float /*density*/) const override { return {}; }
    void apply(const Command& /*command*/) override {}
    std::string title() const override { return "Bare"; }
    bool take_key(const SDL_KeyboardEvent& event) override {
        keys.push_back(event.keysym.sym);
        return true;
    }
    bool take_pointer(const ui::Pointer& /*pointer*/) override { return false; }

    std::function<void(ui::Frame&)> on_draw;
    Settings its_settings;
    std::vector<SDL_Keycode> keys;
    int frames = 0;
};

}  // namespace tilewise
