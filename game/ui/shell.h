#pragma once

#include "game/model/session.h"
#include "game/ui/exchange.h"
#include "game/ui/kit/screen.h"
#include "game/ui/kit/window_content.h"

namespace tilewise::ui {

/// All that is in the window: the header, the screen, a dialog over it, and notices.
class Shell final : public WindowContent {
public:
    explicit Shell(Session& session);

    void update(double seconds) override { session_.update(seconds); }
    std::optional<double> seconds_to_next_update() const override { return session_.seconds_to_next_save(); }
    void draw(Frame& frame, Rect window) override;

    const Settings& settings() const override { return session_.play.settings(); }
    float scale_for(Point pixels) const override;
    std::string title() const override;

    bool take_key(const SDL_KeyboardEvent& event) override;
    bool take_pointer(const Pointer& pointer) override;
    void take_drop(const char* file) override { exchange_.drop(file); }
    void on_minimised() override;

    void open_picture(const std::string& name) { exchange_.open_picture(name); }

private:
    Screen& screen() const { return *screens_[static_cast<std::size_t>(session_.screen())]; }
    bool take_shortcut(SDL_Keycode key);
    void show_notice(std::string text);
    void draw_dialog(Frame& frame, Rect window);
    void draw_notice(Frame& frame, Rect window);
    void open(std::unique_ptr<Dialog> dialog);
    void carry_out(Frame& frame);

    Session& session_;

    std::vector<std::unique_ptr<Screen>> screens_;  ///< in the order of ScreenId
    Exchange exchange_;

    std::unique_ptr<Dialog> dialog_;
    Rect dialog_rect_;
    bool keyboard_in_panels_ = false;
    bool must_focus_ = false;

    std::string notice_;
    std::optional<double> notice_ends_;
};

}  // namespace tilewise::ui
