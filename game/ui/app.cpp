#include "game/ui/app.h"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <thread>
#include <utility>

#include "game/model/captions.h"
#include "game/platform/folders.h"

namespace tilewise::ui {
namespace {

constexpr double frame_seconds = 1.0 / 90;

double seconds_now() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

/// Pixels to a layout unit. It never falls below what can be read, so a small window has fewer units, and
/// it goes in steps, so that dragging the window's edge seldom rebuilds the fonts.
float scale_for(SDL_Point pixels) {
    const Point design = real(pixels.y) > real(pixels.x) * 1.25F ? Point{920, 1400} : Point{1200, 800};
    const float fitting = std::min(real(pixels.x) / design.x, real(pixels.y) / design.y);
    return std::max(0.82F, std::floor(fitting * 20 + 0.01F) / 20);
}

}  // namespace

App::App(const Launch& launch, Puzzle puzzle, Random random)
    : window_(launch.fullscreen),
      imgui_(window_),
      fonts_(assets_folder() / "fonts"),
      art_(window_.renderer(), fonts_.bold_file()),
      painter_(fonts_, art_),
      executor_(Window::wake),
      session_(executor_, {assets_folder(), exports_folder(), data_folder()}, std::move(puzzle), random),
      shell_(session_, painter_),
      last_frame_(seconds_now()),
      last_update_(last_frame_) {
    session_.apply(command::SetMethod{launch.method});
}

bool App::take_event(const SDL_Event& event) {
    switch (event.type) {
        case SDL_QUIT: quitting_ = true; return true;
        case SDL_DROPFILE: shell_.take_drop(Owned<char, SDL_free>(event.drop.file).get()); return true;
        case SDL_DROPTEXT: SDL_free(event.drop.file); return true;
        case SDL_RENDER_TARGETS_RESET:
        case SDL_RENDER_DEVICE_RESET:
            art_.clear();
            ImGuiHost::reload_textures();
            return true;
        case SDL_KEYDOWN:
            if (event.key.keysym.sym == SDLK_q && (event.key.keysym.mod & KMOD_CTRL) != 0)
                return quitting_ = true;
            if (event.key.keysym.sym != SDLK_F11) return shell_.take_key(event.key);
            if (event.key.repeat == 0) window_.toggle_fullscreen();
            return true;
        case SDL_MOUSEBUTTONDOWN:
            return event.button.button == SDL_BUTTON_LEFT &&
                   shell_.take_click(Point{real(event.button.x), real(event.button.y)} *
                                     (window_.pixels_per_unit() / painter_.scale()));
        default: return false;
    }
}

bool App::take_events() {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        // ImGui settles hovering and focus over a few frames.
        frames_owed_ = std::max(frames_owed_, event.type == SDL_USEREVENT ? 1 : 3);
        if (!take_event(event) && imgui_.feed(event))
            return SDL_HasEvents(SDL_KEYDOWN, SDL_MOUSEWHEEL) == SDL_TRUE;
    }
    return false;
}

void App::update_model() {
    const double now = seconds_now();
    session_.update(now - std::exchange(last_update_, now));
}

void App::build_frame() {
    const double now = seconds_now();
    const double passed = now - std::exchange(last_frame_, now);
    update_model();

    const SDL_Point pixels = window_.size_in_pixels();
    painter_.set_scale(scale_for(pixels));
    fonts_.set_scale(painter_.scale());
    art_.trim();
    imgui_.begin_frame(passed);
    next_frame_in_ = shell_.draw(painter_.to_units({real(pixels.x), real(pixels.y)}), now, passed);
    imgui_.end_frame();
    if (const auto due = session_.seconds_to_next_change())
        next_frame_in_ = std::min(*due, next_frame_in_.value_or(*due));
    window_.set_title(window_title(session_.play.game()));
}

void App::run() {
    while (!quitting_) {
        if (frames_owed_ == 0) Window::wait(next_frame_in_);
        // The wait passed before the input that ended it, so a first move must not be charged for it.
        update_model();
        const bool has_backlog = take_events();
        build_frame();
        frames_owed_ = std::max(has_backlog ? 1 : 0, frames_owed_ - 1);
        if (has_backlog) continue;
        if (!window_.is_minimised()) imgui_.present(shell_.theme().background);
        std::this_thread::sleep_for(
            std::chrono::duration<double>(last_frame_ + frame_seconds - seconds_now()));
    }
}

}  // namespace tilewise::ui
