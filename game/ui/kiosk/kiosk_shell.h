#pragma once

#include "game/ui/kiosk/gate_view.h"
#include "game/ui/kiosk/show_view.h"
#include "game/ui/kiosk/visit_view.h"
#include "game/ui/kit/window_content.h"

namespace tilewise::ui {

/// The window as an exhibit.
class KioskShell final : public WindowContent {
public:
    KioskShell(const Window& window, Kiosk& kiosk, const std::filesystem::path& assets);

    void update(double seconds) override;
    std::optional<double> seconds_to_next_update() const override { return 1; }
    void draw(Frame& frame, Rect window) override;

    const Settings& settings() const override { return settings_; }
    float scale_for(Point pixels) const override { return std::min(pixels.x, pixels.y) / 800; }
    std::string title() const override { return "Tilewise - kiosk"; }

    bool take_key(const SDL_KeyboardEvent& event) override;
    bool take_pointer(const Pointer& pointer) override;
    void on_textures_lost() override { typesetter_.clear(); }
    bool can_be_left() const override { return false; }
    bool wants_to_quit() const override { return kiosk_.gate().is_passed(); }

private:
    bool is_in_a_corner(Point point) const;
    void draw_last_call(const Sign& sign, Rect window, double seconds) const;

    Kiosk& kiosk_;
    Typesetter typesetter_;
    Settings settings_;
    Rect window_;
    ShowView show_;
    VisitView visit_;
    GateView gate_;
};

}  // namespace tilewise::ui
