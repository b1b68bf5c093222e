#include "game/ui/shell.h"

#include <algorithm>
#include <utility>

#include "game/graphics/imgui_backend.h"
#include "game/model/play/captions.h"
#include "game/ui/compare/compare_screen.h"
#include "game/ui/dialogs/keys_dialog.h"
#include "game/ui/header.h"
#include "game/ui/kit/layer.h"
#include "game/ui/kit/widgets.h"
#include "game/ui/lab/lab_screen.h"
#include "game/ui/learn/learn_screen.h"
#include "game/ui/play/play_screen.h"
#include "game/ui/records/records_screen.h"
#include "game/ui/review/review_screen.h"
#include "solver/support/words.h"

namespace tilewise::ui {

Shell::Shell(Session& session) : session_(session), exchange_(session) {
    screens_.push_back(std::make_unique<PlayScreen>(session));
    screens_.push_back(std::make_unique<LearnScreen>(session));
    screens_.push_back(std::make_unique<LabScreen>(session));
    screens_.push_back(std::make_unique<CompareScreen>(session));
    screens_.push_back(std::make_unique<RecordsScreen>(session));
    screens_.push_back(std::make_unique<ReviewScreen>(session));
}

/// It never falls below what can be read, so a small window has fewer units, and it goes in steps, so that
/// dragging the window's edge seldom rebuilds the fonts.
float Shell::scale_for(Point pixels) const {
    const Point design = pixels.y > pixels.x * 1.25F ? Point{920, 1400} : Point{1200, 800};
    const float fitting = std::min(pixels.x / design.x, pixels.y / design.y);
    return std::max(0.82F, std::floor(fitting * 20 + 0.01F) / 20);
}

std::string Shell::title() const {
    return window_title(session_.play.game());
}

void Shell::on_minimised() {
    if (session_.play.is_clock_running()) session_.apply(command::TogglePause{});
}

void Shell::show_notice(std::string text) {
    notice_ = std::move(text);
    notice_ends_.reset();
}

void Shell::open(std::unique_ptr<Dialog> dialog) {
    dialog_ = std::move(dialog);
    dialog_rect_ = {};
    must_focus_ = keyboard_in_panels_;
}

bool Shell::take_shortcut(SDL_Keycode key) {
    if (key == SDLK_c) {
        exchange_.copy_board();
        show_notice("The board was copied.");
    } else if (key == SDLK_v) {
        exchange_.paste();
    } else if (key >= SDLK_1 && key < SDLK_1 + std::ssize(screen_names)) {
        keyboard_in_panels_ = false;
        open(nullptr);
        session_.show(static_cast<ScreenId>(key - SDLK_1));
    } else {
        return false;
    }
    return true;
}

bool Shell::take_key(const SDL_KeyboardEvent& event) {
    const SDL_Keycode key = event.keysym.sym;
    const bool is_typing = ImGui::GetIO().WantTextInput;
    if ((event.keysym.mod & KMOD_CTRL) != 0 && !is_typing && take_shortcut(key)) return true;
    if (key == SDLK_F1) {
        open(dynamic_cast<KeysDialog*>(dialog_.get()) != nullptr ? nullptr : std::make_unique<KeysDialog>());
    } else if (key == SDLK_ESCAPE && dialog_) {
        open(nullptr);
    } else if (key == SDLK_ESCAPE) {
        ImGuiBackend::let_go();
        screen().take_key(event, keyboard_in_panels_ = false);
        notice_.clear();
    } else if (key == SDLK_TAB && (event.keysym.mod & KMOD_ALT) == 0) {
        must_focus_ = keyboard_in_panels_ = dialog_ || !keyboard_in_panels_;
    } else {
        return !dialog_ && !is_typing &&
               (screen().take_key(event, keyboard_in_panels_) || !keyboard_in_panels_);
    }
    return true;
}

bool Shell::take_pointer(const Pointer& pointer) {
    const bool is_press = pointer.action == Pointer::Action::press;
    if (is_press) keyboard_in_panels_ = false;
    if (!dialog_) return screen().take_pointer(pointer);
    screen().take_pointer({Pointer::Action::cancel, pointer.at});
    if (!is_press || dialog_rect_.w == 0 || dialog_rect_.contains(pointer.at)) return false;
    open(nullptr);
    return true;
}

void Shell::draw_dialog(Frame& frame, Rect window) {
    constexpr float padding = 24;
    constexpr float title_height = 40;
    const Point wanted = dialog_->size();
    dialog_rect_ = window.centred(std::min(wanted.x + 2 * padding, window.w - 24),
                                  std::min(wanted.y + 2 * padding + title_height, window.h - 24));
    frame.paint.fill(window, faded(frame.theme.well, 0.78F));
    frame.paint.fill(dialog_rect_, frame.theme.card, card_radius + 4);
    frame.paint.outline(dialog_rect_, frame.theme.line, card_radius + 4, 1);
    Rect content = dialog_rect_.inset(padding);
    Rect top = content.cut_top(title_height).moved({0, -10});
    dialog_->draw(frame, content);
    if (icon_button(frame, top.cut_right(title_height).moved({8, 0}), Icon::close, {.look = Look::quiet}))
        frame.close_dialog = true;
    frame.paint.text(top, dialog_->title(), Font::title, frame.theme.text);
}

void Shell::draw_notice(Frame& frame, Rect window) {
    constexpr double seconds_a_letter = 0.06;
    if (notice_.empty()) return;
    if (!notice_ends_)
        notice_ends_ = frame.now + 1.5 + seconds_a_letter * static_cast<double>(notice_.size());
    if (frame.now >= *notice_ends_) return notice_.clear();
    frame.redraw_in(*notice_ends_ - frame.now);
    const float width = std::min(frame.paint.width_of(notice_, Font::body) + 2, 620.0F);
    const Rect words{window.centre().x - width / 2, 26, width,
                     frame.paint.height_of(notice_, Font::body, width)};
    frame.paint.fill(words.inset(-20, -12), frame.theme.text, card_radius);
    frame.paint.paragraph(words, notice_, Font::body, frame.theme.well, Align::centre);
}

void Shell::carry_out(Frame& frame) {
    for (const Command& command : frame.commands) session_.apply(command);
    for (const auto& change : frame.deferred) change();
    if (frame.notice) show_notice(*frame.notice);
    if (frame.picture_to_open) {
        exchange_.open_picture(*frame.picture_to_open);
        frame.keep_animating();
    }
    const bool changes_dialog = frame.dialog_to_open || frame.close_dialog;
    if (changes_dialog) open(std::move(frame.dialog_to_open));
    if (changes_dialog || frame.notice || !frame.commands.empty() || !frame.deferred.empty())
        frame.keep_animating();
}

void Shell::draw(Frame& frame, Rect window) {
    if (auto notice = session_.take_notice()) show_notice(std::move(*notice));
    frame.keyboard_in_panels = keyboard_in_panels_ && !dialog_;
    exchange_.update(frame);

    {
        const Layer layer("screen", !dialog_);
        if (!dialog_ && std::exchange(must_focus_, false)) ImGuiBackend::focus_first_control();
        Rect area = window.inset(24, 0);
        area.cut_bottom(window.h < 780 ? 16 : 24);
        const Rect header = area.cut_top(window.h < 780 ? 60 : 68).centred(area.w, 38);
        {
            const IdScope scope(static_cast<int>(session_.screen()));
            screen().draw(frame, area);
        }
        draw_header(frame, header, session_, exchange_);
        if (!dialog_) draw_notice(frame, window);
    }
    if (dialog_) {
        const Layer layer("dialog", true);
        frame.keyboard_in_panels = true;
        if (std::exchange(must_focus_, false)) ImGuiBackend::focus_first_control();
        draw_dialog(frame, window);
        draw_notice(frame, window);
    }
    carry_out(frame);
    if (const auto due = session_.seconds_to_next_change()) frame.redraw_in(*due);
}

}  // namespace tilewise::ui
