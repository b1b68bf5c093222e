#include "game/ui/shell/shell.h"

#include "game/graphics/imgui_backend.h"
#include "game/model/lab/lab_model.h"
#include "game/model/learn/course.h"
#include "game/model/play/captions.h"
#include "game/model/play/play_model.h"
#include "game/model/records/records.h"
#include "game/model/review/review_model.h"
#include "game/ui/kit/interaction.h"
#include "game/ui/kit/key_commands.h"
#include "game/ui/kit/layer.h"
#include "game/ui/shell/dialog_views.h"
#include "game/ui/shell/navigation.h"
#include "game/ui/shell/screens.h"

namespace tilewise::ui {
namespace {

/// The first row has the way out, which a notice must not hide.
Rect below_first_controls(const Frame& frame, Rect room) {
    room.cut_top(frame.metrics.control, space::medium);
    return room;
}

}  // namespace

Screen& Shell::screen() {
    const std::string_view id = session_.screen();
    if (const auto last = views_.find(std::exchange(last_screen_, id));
        last != views_.end() && last->first != id) {
        // A gesture ends with the showing of its screen, and a view with what it was made for.
        if (last->second.number == 0) last->second.screen->take_pointer({Pointer::Action::cancel, {}});
        if (last->second.number != 0) views_.erase(last);
    }
    View& view = views_[id];
    if (const int number = session_.on_show().view_number(); !view.screen || view.number != number) {
        const auto its_row =
            std::ranges::find(screens(), id, [](const ScreenRow& each) { return each.kind.info.id; });
        view = {its_row->make_view(session_), number};
    }
    return *view.screen;
}

const Settings& Shell::settings() const {
    return session_.get<PlayModel>().play().settings();
}

Metrics Shell::metrics_in(Point pixels, float density) const {
    constexpr Point projected_room{760, 440};
    Metrics metrics = metrics_for(pixels, density);
    if (session_.is_projecting() && !has_dialog())
        metrics.scale =
            std::max(metrics.scale, std::min(pixels.x / projected_room.x, pixels.y / projected_room.y));
    return metrics;
}

std::string Shell::title() const {
    return window_title(session_.get<PlayModel>().play().game());
}

void Shell::give_keyboard_to_panels(bool are_given) {
    keyboard_in_panels_ = are_given;
    must_focus_ = false;
}

bool Shell::take(const Response& response) {
    for (const Command& command : response.commands) apply(command);
    return response.is_taken;
}

bool Shell::take_shortcut(SDL_Keycode key) {
    if (key == SDLK_c) {
        apply(command::CopyBoard{});
    } else if (key == SDLK_v) {
        apply(command::Paste{});
    } else if (key >= SDLK_1 && key < SDLK_1 + std::ssize(tabs())) {
        keyboard_in_panels_ = false;
        apply(command::ShowScreen{tabs().at(key - SDLK_1).id});
    } else {
        return false;
    }
    return true;
}

bool Shell::take_own_key(SDL_Keycode key) {
    const auto* const choosing = session_.dialogs().on_top<dialog::OwnKeys>();
    if (choosing == nullptr || !choosing->awaited) return false;
    Settings changed = settings();
    if (can_be_own_key(key)) changed.bind(*choosing->awaited, SDL_GetKeyName(key));
    apply(command::SetSettings{changed});
    apply(command::ChangeDialog{dialog::OwnKeys{}});
    return true;
}

bool Shell::take_key(const SDL_KeyboardEvent& event) {
    const SDL_Keycode key = event.keysym.sym;
    if (take_own_key(key) || ((event.keysym.mod & KMOD_CTRL) != 0 && take_shortcut(key))) return true;
    if (has_dialog() && key >= SDLK_RIGHT && key <= SDLK_UP) has_stepped_in_dialog_ = true;
    if ((key == SDLK_RETURN || key == SDLK_KP_ENTER) && !keyboard_in_panels_ && !has_stepped_in_dialog_) {
        has_enter_ = event.repeat == 0;
        if (has_dialog()) return true;
    }
    if (key == SDLK_F1) {
        apply(session_.dialogs().is_on_top<dialog::Keys>() ? Command(command::CloseDialog{})
                                                           : command::OpenDialog{dialog::Keys{}});
    } else if (key == SDLK_ESCAPE && has_dialog()) {
        apply(command::CloseDialog{});
    } else if (key == SDLK_ESCAPE) {
        ImGuiBackend::let_go();
        keyboard_in_panels_ = false;
        take(screen().take_key(event, false));
        notice_.show("");
    } else if (key == SDLK_TAB && (event.keysym.mod & KMOD_ALT) == 0) {
        keyboard_in_panels_ = has_dialog() || !keyboard_in_panels_;
        must_focus_ = keyboard_in_panels_;
    } else if (has_dialog()) {
        return false;
    } else if (!take(screen().take_key(event, keyboard_in_panels_))) {
        return !keyboard_in_panels_;
    }
    return true;
}

bool Shell::take_pointer(const Pointer& pointer) {
    const bool is_press = pointer.action == Pointer::Action::press;
    if (is_press) keyboard_in_panels_ = false;
    if (!has_dialog()) return take(screen().take_pointer(pointer));
    screen().take_pointer({Pointer::Action::cancel, pointer.at});
    const bool is_drawn = dialog_edition_ == session_.dialogs().edition();
    if (!is_press || !is_drawn || dialog_rect_.contains(pointer.at)) return false;
    apply(command::CloseDialog{});
    return true;
}

void Shell::try_picture(Frame& frame) {
    const float about_a_board = 700 * frame.paint.scale();
    const std::string& name = session_.album().picture_on_trial();
    // The file may have changed since it was last read.
    if (std::exchange(picture_on_trial_, name) != name) frame.gallery.forget(name);
    const bool is_read = !name.empty() && frame.gallery.find(name, {about_a_board, about_a_board});
    const std::optional<std::string> fault = frame.gallery.take_failure();
    if (is_read || (fault && frame.gallery.has_failed(name))) {
        frame.send(command::PictureTried{is_read ? "" : *fault});
        picture_on_trial_.clear();
    } else if (fault) {
        frame.send(command::Notify{*fault + "."});
    }
}

Rect Shell::draw_screen(Frame& frame, Rect window) {
    const bool is_phone = frame.metrics.is_phone;
    const bool is_at_the_side = is_phone && window.w > window.h;
    const Element navigation = is_phone ? tab_bar(session_, is_at_the_side) : header(session_);
    Rect room = is_phone || session_.is_projecting() ? window.inset(space::small)
                                                     : window.inset(space::wide, space::medium);
    Rect bar;
    if (session_.is_projecting()) {
        const IdScope scope("projector");
        screen().view(frame, {room.w, room.h}).draw(frame, room);
        return room;
    }
    if (is_at_the_side) {
        bar = room.cut_right(navigation.width(frame).least + space::small, space::small);
    } else if (is_phone) {
        room.h += space::tiny;
        bar = room.cut_bottom(navigation.height(frame, room.w).natural, space::tiny);
    } else {
        bar = room.cut_top(navigation.height(frame, room.w).natural, space::medium);
        room.h -= space::small;
    }
    {
        const IdScope scope(session_.screen());
        screen().view(frame, {room.w, room.h}).draw(frame, room);
    }
    const IdScope scope("navigation");
    navigation.draw(frame, bar);
    return room;
}

void Shell::draw(Frame& frame, Rect window) {
    if (auto notice = session_.take_notice()) {
        notice_.show(std::move(*notice));
        frame.keep_animating();
    }
    try_picture(frame);
    if (std::exchange(dialog_edition_, session_.dialogs().edition()) != session_.dialogs().edition()) {
        must_focus_ = must_focus_ || keyboard_in_panels_;
        has_stepped_in_dialog_ = false;
    }
    const bool has_enter = std::exchange(has_enter_, false);
    frame.has_enter = has_enter && !has_dialog();
    Rect room;
    frame.keyboard_in_panels = keyboard_in_panels_ && !has_dialog();
    {
        const Layer layer(frame, "screen", !has_dialog());
        if (!has_dialog() && std::exchange(must_focus_, false)) ImGuiBackend::focus_first_control();
        room = draw_screen(frame, window);
        if (!has_dialog())
            notice_.draw(frame, session_.screen() == "play" ? room : below_first_controls(frame, room));
    }
    if (has_dialog()) {
        const Layer layer(frame, "dialog", true);
        const IdScope scope(dialog_edition_);
        frame.keyboard_in_panels = true;
        frame.has_enter = has_enter;
        if (std::exchange(must_focus_, false)) ImGuiBackend::focus_first_control();
        dialog_rect_ =
            draw_dialog(frame, window, view_of(*session_.dialogs().top(), session_, frame.metrics.is_phone));
        // Beside the button that closes it. Lower down, a browser's text field could lie over the notice.
        if (frame.metrics.is_phone) room.cut_right(frame.metrics.control, space::medium);
        notice_.draw(frame, room);
    }
    if (const auto due = session_.seconds_to_next_change()) frame.redraw_in(*due);
}

}  // namespace tilewise::ui
