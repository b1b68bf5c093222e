#include "game/ui/shell/shell.h"

#include "game/graphics/imgui_backend.h"
#include "game/model/classroom/commands.h"
#include "game/ui/dialogs/dialogs.h"
#include "game/ui/kit/key_commands.h"
#include "game/ui/shell/screens.h"

namespace tilewise::ui {
namespace {

struct Tool {
    std::string name;
    Icon icon;
    command::OpenDialog open;
    bool is_for_phones = true;
};

std::vector<Tool> tools(const Session& session) {
    // The Lab names moves by the blank throughout.
    const Notation notation = session.tab() == "lab" ? Notation::blank : Notation::tile;
    return {{tr("Copy, paste"), Icon::copy, {dialog::Clipboard{notation}}},
            // Translators: the keyboard's shortcuts.
            {tr("Keys"), Icon::keys, {dialog::Keys{}}, false},
            {tr("Settings"), Icon::settings, {dialog::Settings{}}}};
}

Elements tab_buttons(const Session& session, decltype(tab)* make_tab) {
    Elements buttons;
    for (const ScreenRow& screen : screens()) {
        const ScreenInfo& info = screen.kind.info;
        if (!info.tab.empty())
            buttons.push_back(make_tab(screen.icon, std::string(info.tab), session.tab() == info.id,
                                       command::ShowScreen{info.id}));
    }
    return buttons;
}

Element help_switch(const Session& session) {
    return session.screen() == "play" ? help_picker(play_in(session)) : Element();
}

Element menu_button() {
    return icon_button(Icon::menu, tr("Menu"), command::OpenDialog{dialog::Menu{}}, Look::quiet);
}

Element saving_warning(const Session& session) {
    // Translators: a warning that games are not being saved. Room is tight.
    return session.is_saving() ? Element()
                               : text(tr("Not saving"), Font::caption_bold, Ink::bad, Align::centre);
}

/// The name, the tabs, and the buttons that every screen shares.
Element header(const Session& session) {
    const Element name =
        column({label("Tilewise", Font::headline), saving_warning(session)}, {.gap = space::none});
    const Element tab_row = row(tab_buttons(session, tab), {.gap = space::tiny / 2});
    const Element levels = help_switch(session);
    const Element help =
        levels ? row({label(tr_in("how much is shown in a game", "Detail"), Font::body, Ink::muted), levels})
               : Element();
    Elements in_words{language_button(Look::quiet)};
    Elements as_icons = in_words;
    for (const Tool& tool : tools(session)) {
        in_words.push_back(button(tool.name, tool.open, Look::quiet));
        as_icons.push_back(icon_button(tool.icon, tool.name, tool.open, Look::quiet));
    }
    const auto with = [&](const Element& switches, Elements buttons) {
        const Element end = row({spacer(), switches, row(std::move(buttons), {.gap = space::none})});
        return row({name, tab_row, end.grow()}, {.gap = space::medium});
    };
    return first_that_fits({with(help, in_words), squeezed(with(help, as_icons)), with({}, {menu_button()})});
}

/// What a phone has instead: the tabs and a menu, under the thumb or down one side.
Element tab_bar(const Session& session, bool is_at_the_side) {
    Elements buttons = all_growing(tab_buttons(session, stacked_tab));
    buttons.push_back(menu_button());
    if (is_at_the_side) {
        buttons.insert(buttons.begin(), saving_warning(session));
        return column(std::move(buttons), {.gap = space::none});
    }
    return column({saving_warning(session), row(std::move(buttons), {.gap = space::none})},
                  {.gap = space::none});
}

/// Dims the window, and draws the top dialog on a card: in the middle, or at the foot of a phone. Returns the
/// card.
Rect draw_dialog(Frame& frame, Rect window, const Session& session) {
    const bool is_phone = frame.metrics.is_phone;
    DialogView dialog;
    session.dialogs().top()->visit<DialogKinds>([&](const auto& state) {
        if constexpr (requires { view_of(state, session, is_phone); }) {
            dialog = view_of(state, session, is_phone);
        } else {
            dialog = view_of(state, session);
        }
    });

    const Point padding = is_phone ? Point{space::medium, space::small} : Point{space::wide, space::large};
    const Element close = icon_button(Icon::close, tr("Close"), command::CloseDialog{}, Look::quiet);
    const Element heading = row({flexible(abridged(dialog.title, 3, Font::title)), close});
    const Element content = padded(
        column({heading, scrolling(dialog.body), obvious(dialog.footer)}, {.gap = frame.metrics.gap()}),
        padding);

    const Rect room = window.inset(is_phone ? space::tiny : space::medium);
    const float wanted = dialog.width * frame.paint.em_of(Font::body) / Font::body.em;
    const float width = std::min(wanted + 2 * padding.x, room.w);
    const float height = dialog.height > 0 ? dialog.height : content.height(frame, width).natural;
    Rect sheet = room.centred(width, std::min(height, room.h));
    if (is_phone) sheet.y = room.bottom() - sheet.h;

    constexpr float radius = card_radius + space::tiny;
    frame.paint.fill(window, faded(frame.theme.well, 0.78F));
    frame.paint.fill(sheet, frame.theme.card, radius);
    frame.paint.outline(sheet, frame.theme.line, radius, 1);
    frame.record.dialog = dialog.title;
    content.draw(frame, sheet);
    return sheet;
}

}  // namespace

void NoticeView::show(std::string words) {
    const bool joins =
        is_fresh_ && !words.empty() && !words_.empty() && words_.find(words) == std::string::npos;
    words_ = joins ? words_ + "\n" + words : std::move(words);
    shown_at_.reset();
    is_fresh_ = true;
}

void NoticeView::draw(Frame& frame, Rect area) {
    constexpr double seconds_to_notice = 1.5;
    constexpr double seconds_a_letter = 0.06;
    constexpr int most_lines = 12;
    constexpr float widest = 660;
    if (words_.empty()) return;
    if (!shown_at_) shown_at_ = frame.now;
    const double noticed_at = *shown_at_ + seconds_to_notice;
    const double read_at = noticed_at + seconds_a_letter * static_cast<double>(words_.size());
    is_fresh_ = frame.now < noticed_at;
    if (frame.now >= read_at) return words_.clear();
    frame.redraw_in((is_fresh_ ? noticed_at : read_at) - frame.now);

    ++frame.record.layer;
    const Element words = padded(announced(abridged(words_, most_lines, Font::body, frame.theme.well)),
                                 {space::large, space::medium});
    const Element bubble =
        backed(words, [](Frame& now, Rect rect) { now.paint.fill(rect, now.theme.text, card_radius); });
    placed(bubble, Place::centre, Place::start).draw(frame, area.centred(std::min(area.w, widest), area.h));
}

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
    return play_in(session_).settings();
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
    return window_title(play_in(session_).game());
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
    const auto numbered = std::ranges::find_if(screens(), [key](const ScreenRow& each) {
        return each.kind.info.key != 0 && key == SDLK_0 + each.kind.info.key;
    });
    if (key == SDLK_c) {
        apply(command::CopyBoard{});
    } else if (key == SDLK_v) {
        apply(command::Paste{});
    } else if (numbered != screens().end()) {
        keyboard_in_panels_ = false;
        apply(command::ShowScreen{numbered->kind.info.id});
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

/// Several files are a class's logs, unless they are all pictures.
void Shell::take_drop(const std::vector<std::filesystem::path>& files) {
    if (files.size() > 1 && std::ranges::count(files, FileKind::boards, kind_by_name) > 0) {
        apply(command::classroom::AddLogs{files});
    } else if (!files.empty()) {
        apply(command::OpenFile{files.front()});
    }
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
        frame.send(command::Notify{tr("{cause}.", {{"cause", *fault}})});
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
        const Rect whole = room;
        bar = frame.sided(room.cut_right(navigation.width(frame).least + space::small, space::small), whole);
        room = frame.sided(room, whole);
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
    if (std::exchange(language_, &language_in_use()) != &language_in_use()) notice_.show("");
    frame.is_mirrored = language_->is_right_to_left;
    frame.record.language = language_->code;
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
        Rect for_notice = room;
        // The first row has the way out, which a notice must not hide.
        if (session_.screen() != "play" || frame.metrics.is_phone)
            for_notice.cut_top(frame.metrics.control, space::medium);
        if (!has_dialog()) notice_.draw(frame, for_notice);
    }
    if (has_dialog()) {
        const Layer layer(frame, "dialog", true);
        const IdScope scope(dialog_edition_);
        frame.keyboard_in_panels = true;
        frame.has_enter = has_enter;
        if (std::exchange(must_focus_, false)) ImGuiBackend::focus_first_control();
        dialog_rect_ = draw_dialog(frame, window, session_);
        // Beside the button that closes it. Lower down, a browser's text field could lie over the notice.
        Rect for_notice = room;
        if (frame.metrics.is_phone) for_notice.cut_right(frame.metrics.control, space::medium);
        notice_.draw(frame, frame.sided(for_notice, room));
    }
    if (const auto due = session_.seconds_to_next_change()) frame.redraw_in(*due);
}

/// The buttons that the header or the tab bar has no room for.
DialogView view_of(const dialog::Menu& /*state*/, const Session& session, bool is_phone) {
    constexpr float width = 360;
    const Element levels = is_phone ? Element() : help_switch(session);
    const auto instead = [](const command::OpenDialog& open) {
        return Action(command::CloseDialog{}).then(open);
    };
    const Element globe_and_name =
        row({icon_picture(Icon::globe), label(tr("Language"), Font::label)}, {.across = Place::centre});
    const Element language = pressable(padded(globe_and_name, {space::medium, 0}), {.label = tr("Language")},
                                       instead({dialog::Languages{}}));
    Elements buttons;
    for (const Tool& tool : tools(session)) {
        if (tool.is_for_phones || !is_phone) buttons.push_back(button(tool.name, instead(tool.open)));
    }
    return {
        "Tilewise", width,
        column({language, levels ? field(tr_in("how much is shown in a game", "Detail"), levels) : Element(),
                grid(std::move(buttons))},
               {.gap = space::medium})};
}

}  // namespace tilewise::ui
