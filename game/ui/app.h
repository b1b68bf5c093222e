#pragma once

#include <optional>

#include "game/model/launch.h"
#include "game/platform/fonts.h"
#include "game/platform/imgui_host.h"
#include "game/platform/tile_art.h"
#include "game/ui/shell.h"

namespace tilewise::ui {

/// The window and its one loop: wait, take input, update the model, draw.
class App {
public:
    App(const Launch& launch, Puzzle puzzle, Random random);

    void run();

    /// For benchmarks: the model, and all of a frame's work but SDL's drawing.
    Session& session() { return session_; }
    void build_frame();

private:
    /// Takes events in order, up to one that ImGui must see in a frame. Returns whether more are waiting.
    bool take_events();
    bool take_event(const SDL_Event& event);
    void update_model();

    Window window_;
    ImGuiHost imgui_;
    Fonts fonts_;
    TileArt art_;
    Painter painter_;
    ThreadExecutor executor_;
    Session session_;
    Shell shell_;

    bool quitting_ = false;
    int frames_owed_ = 1;
    double last_frame_;
    double last_update_;
    std::optional<double> next_frame_in_;
};

}  // namespace tilewise::ui
