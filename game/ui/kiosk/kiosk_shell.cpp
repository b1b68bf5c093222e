#include "game/ui/kiosk/kiosk_shell.h"

#include <cmath>

#include "game/ui/kit/key_commands.h"
#include "game/ui/kit/keypad.h"
#include "game/ui/kit/layer.h"

namespace tilewise::ui {
namespace {

std::vector<std::string> typeface_files(const KioskConfig& config, const std::filesystem::path& assets) {
    if (!config.typeface.empty()) return {config.typeface};
    return {assets / "fonts/Inter-Regular.otf", assets / "fonts/Inter-SemiBold.otf"};
}

}  // namespace

KioskShell::KioskShell(const Window& window, Kiosk& kiosk, const std::filesystem::path& assets)
    : kiosk_(kiosk),
      typesetter_(window.renderer(), typeface_files(kiosk.config(), assets)),
      settings_{.sound = kiosk.config().sound, .theme = kiosk.config().theme} {}

void KioskShell::update(double seconds) {
    kiosk_.update(seconds);
    const Visit* visit = kiosk_.visit();
    const Scene* scene = kiosk_.show().scene();
    const std::vector<std::string>& pictures = kiosk_.config().pictures;
    const bool is_picture_scene = scene != nullptr && scene->id == SceneId::picture;
    settings_.picture = visit != nullptr   ? visit->picture()
                        : is_picture_scene ? pictures[kiosk_.show().round() % pictures.size()]
                                           : "";
    settings_.numbers_on_picture = visit != nullptr;
    if (!kiosk_.gate().is_asking()) gate_.forget();
}

bool KioskShell::is_in_a_corner(Point point) const {
    constexpr float reach = 80;
    return std::min(point.x, window_.w - point.x) < reach && std::min(point.y, window_.h - point.y) < reach;
}

bool KioskShell::take_key(const SDL_KeyboardEvent& event) {
    // A key that is stuck down is no visitor.
    if (event.repeat != 0 || kiosk_.press(false)) return true;
    if (kiosk_.gate().is_asking()) {
        if (const char key = keypad_key(event.keysym)) gate_.press(key, kiosk_.gate());
    } else if (const auto move = move_for_key(event, false, settings_)) {
        kiosk_.visit()->slide(command::Slide{*move});
    }
    return true;
}

bool KioskShell::take_pointer(const Pointer& pointer) {
    if (pointer.action == Pointer::Action::press && kiosk_.press(is_in_a_corner(pointer.at))) return true;
    if (pointer.action == Pointer::Action::release || pointer.action == Pointer::Action::cancel ||
        !is_in_a_corner(pointer.at))
        kiosk_.release();
    Visit* visit = kiosk_.visit();
    if (visit == nullptr) return false;
    return visit_.take_pointer(
        kiosk_.gate().is_asking() ? Pointer{Pointer::Action::cancel, pointer.at} : pointer, *visit);
}

void KioskShell::draw_last_call(const Sign& sign, Rect window, double seconds) const {
    Rect area = sign.overlay(window, {640, 380});
    sign.say(area.cut_top(110), "still-there", Em::heading);
    sign.button(area.cut_bottom(96, 10), "carry-on", Look::primary);
    sign.write(area, sign.words("leaving-in", static_cast<std::uint64_t>(std::ceil(seconds))), Em::plain,
               sign.frame.theme.muted);
    sign.frame.redraw_in(std::fmod(seconds, 1));
}

void KioskShell::draw(Frame& frame, Rect window) {
    window_ = window;
    frame.least_em = real(static_cast<int>(Em::small));
    typesetter_.trim();
    const KioskConfig& config = kiosk_.config();
    const Sign sign{frame, typesetter_, config.words};
    const bool is_covered = kiosk_.gate().is_asking() || kiosk_.seconds_to_answer();
    {
        const Layer layer("screen", !is_covered && kiosk_.visit() != nullptr);
        if (kiosk_.visit() != nullptr) {
            visit_.draw(sign, window, kiosk_);
        } else {
            show_.draw(sign, window, kiosk_.show(), config.title.value_or(config.words("title")));
        }
    }
    if (is_covered) {
        const Layer layer("dialog", true);
        kiosk_.gate().is_asking() ? gate_.draw(sign, window, kiosk_.gate())
                                  : draw_last_call(sign, window, *kiosk_.seconds_to_answer());
    }
    // One at most: a change may end the visit that another was meant for.
    if (!frame.deferred.empty()) {
        frame.deferred.front()();
        frame.keep_animating();
    }
    frame.redraw_in(0.5);
}

}  // namespace tilewise::ui
