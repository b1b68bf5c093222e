#pragma once

#include "game/model/session.h"
#include "game/ui/exchange.h"
#include "game/ui/kit/screen.h"

namespace tilewise::ui {

/// All that is in the window: the header, the screen, a dialog over it, and notices.
class Shell {
public:
    Shell(Session& session, const Painter& painter);

    /// These act on a press at once, and return false if it is for the panels instead.
    bool take_key(const SDL_KeyboardEvent& event);
    bool take_click(Point point);
    void take_drop(const char* file) { exchange_.drop(file); }

    /// Builds one ImGui frame, and returns how long the next can wait.
    std::optional<double> draw(Point size, double now, double seconds_passed);

    const Theme& theme() const { return theme_; }

private:
    Screen& screen() const { return *screens_[static_cast<std::size_t>(session_.screen())]; }
    bool take_shortcut(SDL_Keycode key);
    void show_notice(std::string text);
    void draw_dialog(Frame& frame, Rect window);
    void draw_notice(Frame& frame, Rect window);
    void open(std::unique_ptr<Dialog> dialog);
    void carry_out(Frame& frame);

    Session& session_;
    const Painter& painter_;
    Theme theme_;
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
