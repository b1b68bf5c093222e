#include "game/ui/app.h"

#include <chrono>
#include <thread>

#include "game/platform/folders.h"

namespace tilewise::ui {
namespace {

constexpr double frame_seconds = 1.0 / 90;

double seconds_now() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

}  // namespace

App::App(bool fullscreen)
    : window_(fullscreen),
      devices_(window_),
      imgui_(window_),
      fonts_(assets_folder() / "fonts"),
      art_(window_.renderer(), fonts_.bold_file()),
      painter_(fonts_, art_),
      executor_(Window::wake),
      gallery_(window_.renderer(), executor_),
      last_frame_(seconds_now()),
      last_update_(last_frame_) {}

bool App::take_key(Front& front, const SDL_KeyboardEvent& key) {
    if (!front.can_be_left()) return front.take_key(key);
    if (key.keysym.sym == SDLK_q && (key.keysym.mod & KMOD_CTRL) != 0) return quitting_ = true;
    if (key.keysym.sym != SDLK_F11) return front.take_key(key);
    if (key.repeat == 0) window_.toggle_fullscreen();
    return true;
}

bool App::take_event(Front& front, const SDL_Event& event) {
    const auto point = [&](Pointer::Action action, int x, int y) {
        return front.take_pointer(
            {action, Point{real(x), real(y)} * (window_.pixels_per_unit() / painter_.scale())});
    };
    switch (event.type) {
        case SDL_QUIT: return quitting_ = true;  // only from a signal
        case SDL_WINDOWEVENT:
            if (event.window.event == SDL_WINDOWEVENT_CLOSE && front.can_be_left()) quitting_ = true;
            if (event.window.event == SDL_WINDOWEVENT_MINIMIZED) front.on_minimised();
            return false;
        case SDL_DROPFILE: front.take_drop(Owned<char, SDL_free>(event.drop.file).get()); return true;
        case SDL_DROPTEXT: SDL_free(event.drop.file); return true;
        case SDL_RENDER_TARGETS_RESET:
        case SDL_RENDER_DEVICE_RESET:
            art_.clear();
            gallery_.clear();
            front.on_textures_lost();
            ImGuiHost::reload_textures();
            return true;
        case SDL_KEYDOWN: return take_key(front, event.key);
        case SDL_MOUSEMOTION: point(Pointer::Action::move, event.motion.x, event.motion.y); return false;
        case SDL_MOUSEBUTTONDOWN:
            return event.button.button == SDL_BUTTON_LEFT &&
                   point(Pointer::Action::press, event.button.x, event.button.y);
        case SDL_MOUSEBUTTONUP:
            return event.button.button == SDL_BUTTON_LEFT &&
                   point(event.button.clicks == 0 ? Pointer::Action::cancel : Pointer::Action::release,
                         event.button.x, event.button.y);
        default: return false;
    }
}

bool App::take_events(Front& front) {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;)
        std::ranges::copy(devices_.translate(event), std::back_inserter(events_));
    while (!events_.empty()) {
        const SDL_Event event = events_.front();
        events_.pop_front();
        // ImGui settles hovering and focus over a few frames.
        frames_owed_ = std::max(frames_owed_, event.type == SDL_USEREVENT ? 1 : 3);
        if (!take_event(front, event) && imgui_.feed(event)) break;
    }
    return !events_.empty();
}

void App::update_model(Front& front) {
    const double now = seconds_now();
    front.update(now - std::exchange(last_update_, now));
}

void App::build_frame(Front& front) {
    const double now = seconds_now();
    const double passed = now - std::exchange(last_frame_, now);
    update_model(front);

    const Settings settings = front.settings();
    const Point pixels{real(window_.size_in_pixels().x), real(window_.size_in_pixels().y)};
    painter_.set_scale(front.scale_for(pixels));
    fonts_.set_scale(painter_.scale(), 1 + 0.14F * real(static_cast<int>(settings.text_size)));
    art_.trim();
    gallery_.trim();
    imgui_.begin_frame(passed);
    Frame frame{painter_, theme_of(settings.theme), settings, gallery_, now, passed};
    const Point size = painter_.to_units({pixels.x, pixels.y});
    front.draw(frame, {0, 0, size.x, size.y});
    imgui_.end_frame();

    if (frame.sound && settings.sound) speaker_.play(*frame.sound);
    next_frame_at_ = frame.next_frame_in ? std::optional(now + *frame.next_frame_in) : std::nullopt;
    window_.set_title(front.title());
}

void App::present(const Front& front) {
    imgui_.present(theme_of(front.settings().theme).background);
}

bool App::step(Front& front) {
    // The wait passed before the input that ended it, so a first move must not be charged for it.
    update_model(front);
    const bool has_backlog = take_events(front);
    if (window_.is_minimised() && !has_backlog) {
        frames_owed_ = 0;
        next_frame_at_.reset();
    }
    if (frames_owed_ == 0 && (!next_frame_at_ || seconds_now() < *next_frame_at_)) return false;
    build_frame(front);
    const bool is_ready = !has_backlog && !fonts_.is_stale();
    frames_owed_ = std::max(is_ready ? 0 : 1, frames_owed_ - 1);
    return is_ready;
}

void App::wait(const Front& front) const {
    if (frames_owed_ > 0) return;
    std::optional<double> seconds = front.seconds_to_next_update();
    if (next_frame_at_) seconds = std::min(seconds.value_or(HUGE_VAL), *next_frame_at_ - seconds_now());
    Window::wait(seconds);
}

void App::run(Front& front) {
    bool has_shown = false;
    while (!quitting_ && !front.wants_to_quit()) {
        wait(front);
        if (!step(front)) continue;
        present(front);
        if (!std::exchange(has_shown, true)) Devices::watch_for_pads();
        if (front.settings().sound) speaker_.open();
        std::this_thread::sleep_for(
            std::chrono::duration<double>(last_frame_ + frame_seconds - seconds_now()));
    }
}

}  // namespace tilewise::ui
