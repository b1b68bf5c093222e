#include "game/ui/kiosk/kiosk_shell.h"

#include <cmath>

#include <fmt/core.h>

#include "game/ui/kiosk/questions.h"
#include "game/ui/kit/key_commands.h"
#include "game/ui/kit/keypad.h"
#include "game/ui/kit/layer.h"

namespace tilewise::ui {
namespace {

std::string picture_on_show(const Kiosk& kiosk) {
    if (kiosk.visit() != nullptr) return kiosk.visit()->picture();
    const Scene* const scene = kiosk.show().scene();
    if (scene == nullptr || scene->id != SceneId::picture) return "";
    const std::vector<std::string>& pictures = kiosk.config().pictures;
    return pictures[kiosk.show().round() % pictures.size()];
}

}  // namespace

KioskShell::KioskShell(Kiosk& kiosk)
    : kiosk_(kiosk), settings_{.sound = kiosk.config().sound, .theme = kiosk.config().theme} {}

void KioskShell::update(double seconds) {
    kiosk_.update(seconds);
    settings_.picture = picture_on_show(kiosk_);
    settings_.numbers_on_picture = kiosk_.visit() != nullptr;
    if (!kiosk_.show().fault().empty()) warn_once("a scene was left out: " + kiosk_.show().fault());
}

void KioskShell::apply(const Command& command) {
    if (const auto own = command.among<KioskCommand>()) kiosk_.apply(*own);
}

/// The shorter side comes to 800 units, or a few less where the smallest text is rounded up to whole pixels.
Metrics KioskShell::metrics_in(Point pixels, float density) const {
    constexpr float least_text_percent = 3;
    constexpr float button_height = 80;
    const float least_text = std::ceil(std::min(pixels.x, pixels.y) * least_text_percent / 100);
    const float scale = least_text / smallest_kiosk_font.em;
    const float control = std::max(button_height, finger_width * density / scale);
    return {.scale = scale, .control = control, .small_control = control};
}

bool KioskShell::is_in_a_corner(Point point) const {
    constexpr float reach = 80;
    return std::min(point.x, window_.w - point.x) < reach && std::min(point.y, window_.h - point.y) < reach;
}

bool KioskShell::take_key(const SDL_KeyboardEvent& event) {
    // A key that is stuck down is no visitor.
    if (event.repeat != 0 || kiosk_.press(false)) return true;
    if (kiosk_.gate().is_asking()) {
        if (const auto key = keypad_key(event.keysym)) kiosk_.apply(command::kiosk::TypePin{*key});
    } else if (const auto move = move_for_key(event, false, settings_)) {
        kiosk_.apply(command::kiosk::Slide{*move});
    }
    return true;
}

bool KioskShell::take_pointer(const Pointer& pointer) {
    if (pointer.action == Pointer::Action::press && kiosk_.press(is_in_a_corner(pointer.at))) return true;
    const bool is_lifted =
        pointer.action == Pointer::Action::release || pointer.action == Pointer::Action::cancel;
    if (is_lifted || !is_in_a_corner(pointer.at)) kiosk_.release();
    if (kiosk_.visit() == nullptr) return false;
    const Pointer for_board =
        kiosk_.gate().is_asking() ? Pointer{Pointer::Action::cancel, pointer.at} : pointer;
    const BoardGesture::Reading reading = visit_.take_pointer(for_board, *kiosk_.visit());
    if (reading.cell != no_cell) kiosk_.apply(command::kiosk::SlideCell{reading.cell});
    return reading.is_ours;
}

void KioskShell::warn_once(const std::string& warning) {
    constexpr std::size_t most_warnings = 50;
    if (warnings_.size() < most_warnings && warnings_.insert(warning).second)
        fmt::print(stderr, "tilewise: {}\n", warning);
}

void KioskShell::draw_question(Frame& frame, Rect room) const {
    constexpr float dimming = 0.85F;
    const Layer layer(frame, "dialog", true);
    frame.paint.fill(window_, faded(frame.theme.well, dimming));
    const double seconds_left = kiosk_.seconds_to_answer().value_or(0);
    const Element question = fitted_page(frame, room, kiosk_.config().words, [&](const Lettering& lettering) {
        return kiosk_.gate().is_asking() ? gate_card(lettering, kiosk_.gate())
                                         : last_call_card(lettering, seconds_left);
    });
    question.draw(frame, room);
    if (seconds_left > 0) frame.redraw_in(std::fmod(seconds_left, 1));
}

void KioskShell::draw(Frame& frame, Rect window) {
    constexpr Point margin{32, 26};
    window_ = window;
    frame.least_em = smallest_kiosk_font.em;
    const Rect room = window.inset(margin.x, margin.y);
    const bool is_covered = kiosk_.gate().is_asking() || kiosk_.seconds_to_answer();
    {
        const Layer layer(frame, "screen", !is_covered && kiosk_.visit() != nullptr);
        if (kiosk_.visit() != nullptr) {
            visit_.draw(frame, room, *kiosk_.visit(), kiosk_.config().words);
        } else {
            show_.draw(frame, room, kiosk_);
        }
    }
    if (is_covered) draw_question(frame, room);
    for (const FrameRecord::Item& item : frame.record.items) {
        if (item.is_cut)
            warn_once("there is no room for all of: " + (item.label.empty() ? "a page" : item.label));
    }
    frame.redraw_in(0.5);
}

}  // namespace tilewise::ui
