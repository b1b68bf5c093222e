#pragma once

#include <deque>

#include "game/model/core/executor.h"
#include "game/platform/devices.h"
#include "game/platform/imgui_host.h"
#include "game/ui/kit/front.h"

namespace tilewise::ui {

/// The window and its one loop: wait, take input, update the model, draw.
class App {
public:
    explicit App(bool fullscreen);

    Executor& executor() { return executor_; }
    const Window& window() const { return window_; }

    void run(Front& front);
    /// One pass of the loop, without its waits. Returns whether a frame is ready to be shown.
    bool step(Front& front);
    /// All of a frame's work but SDL's drawing.
    void build_frame(Front& front);
    void present(const Front& front);
    bool is_quitting() const { return quitting_; }

private:
    /// Takes events in order, up to one that ImGui must see in a frame. Returns whether more are waiting.
    bool take_events(Front& front);
    bool take_event(Front& front, const SDL_Event& event);
    bool take_key(Front& front, const SDL_KeyboardEvent& key);
    void update_model(Front& front);
    void wait(const Front& front) const;

    Window window_;
    Devices devices_;
    Speaker speaker_;
    ImGuiHost imgui_;
    Fonts fonts_;
    TileArt art_;
    Painter painter_;
    ThreadExecutor executor_;
    Gallery gallery_;

    std::deque<SDL_Event> events_;
    bool quitting_ = false;
    int frames_owed_ = 1;

    double last_frame_;
    double last_update_;
    std::optional<double> next_frame_at_;
};

}  // namespace tilewise::ui
