#pragma once

#include <memory>

#include <SDL_events.h>

#include "game/model/play.h"
#include "game/model/presets.h"
#include "game/ui/exchange.h"
#include "game/ui/play/play_screen.h"

namespace tilewise::ui {

/// All that is in the window: the header, the screen, a dialog over it, and notices.
class Shell {
public:
    Shell(Play& play, Executor& executor, std::vector<Preset> presets, const Painter& painter);

    /// These act on a press at once, and return false if it is for the panels instead.
    bool take_key(const SDL_KeyboardEvent& event);
    bool take_click(Point point);
    void take_drop(const char* file) { exchange_.drop(file); }

    /// Builds one ImGui frame, and returns how long the next can wait.
    std::optional<double> draw(Point size, double now, double seconds_passed);

    void show_notice(std::string text);
    const Theme& theme() const { return theme_; }

private:
    void draw_header(Frame& frame, Rect row);
    void draw_dialog(Frame& frame, Rect window);
    void draw_notice(Frame& frame, Rect window);
    void open(std::unique_ptr<Dialog> dialog);
    void carry_out(Frame& frame);

    Play& play_;
    std::vector<Preset> presets_;
    const Painter& painter_;
    Theme theme_;
    PlayScreen play_screen_;
    Exchange exchange_;

    std::unique_ptr<Dialog> dialog_;
    Rect dialog_rect_;
    bool keyboard_in_panels_ = false;
    bool must_focus_ = false;
    std::string notice_;
    std::optional<double> notice_ends_;
};

}  // namespace tilewise::ui
