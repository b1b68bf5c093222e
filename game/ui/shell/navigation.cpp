#include "game/ui/shell/navigation.h"

#include "game/model/play/play_model.h"
#include "game/ui/kit/buttons.h"
#include "game/ui/kit/cards.h"
#include "game/ui/shell/screens.h"

namespace tilewise::ui {
namespace {

struct Tool {
    std::string name;
    Icon icon;
    command::OpenDialog open;
};

std::vector<Tool> tools() {
    return {{"Copy, paste", Icon::copy, {dialog::Clipboard{}}},
            {"Keys", Icon::keys, {dialog::Keys{}}},
            {"Settings", Icon::settings, {dialog::Settings{}}}};
}

Elements tab_buttons(const Session& session, Font font) {
    Elements buttons;
    for (const ScreenInfo& screen : tabs())
        buttons.push_back(
            tab(std::string(screen.tab), font, session.tab() == screen.id, command::ShowScreen{screen.id}));
    return buttons;
}

Element help_switch(const Session& session) {
    if (session.screen() != "play") return {};
    return switch_between<HelpLevel>(
        "Help",
        {{"Off", HelpLevel::off}, {"Values", HelpLevel::values}, {"Everything", HelpLevel::everything}},
        session.get<PlayModel>().play().help(), [](HelpLevel level) { return command::SetHelp{level}; });
}

Element menu_button() {
    return icon_button(Icon::menu, "Menu", command::OpenDialog{dialog::Menu{}}, Look::quiet);
}

Element saving_warning(const Session& session) {
    return session.is_saving() ? Element() : text("Not saving", Font::caption_bold, Ink::bad, Align::centre);
}

}  // namespace

Element header(const Session& session) {
    const Element name =
        column({label("Tilewise", Font::headline), saving_warning(session)}, {.gap = space::none});
    const Element tab_row = row(tab_buttons(session, Font::label), {.gap = space::tiny / 2});
    const Element levels = help_switch(session);
    const Element help = levels ? row({label("Help", Font::body, Ink::muted), levels}) : Element();
    Elements in_words;
    Elements as_icons;
    for (const Tool& tool : tools()) {
        in_words.push_back(button(tool.name, tool.open, Look::quiet));
        as_icons.push_back(icon_button(tool.icon, tool.name, tool.open, Look::quiet));
    }
    const auto with = [&](const Element& switches, Elements buttons) {
        const Element end = row({spacer(), switches, row(std::move(buttons), {.gap = space::none})});
        return row({name, tab_row, end.grow()}, {.gap = space::medium});
    };
    return first_that_fits({with(help, in_words), squeezed(with(help, as_icons)), with({}, {menu_button()})});
}

Element tab_bar(const Session& session, bool is_at_the_side) {
    Elements buttons = tab_buttons(session, Font::caption_bold);
    for (Element& each : buttons) each = each.grow();
    buttons.push_back(menu_button());
    if (is_at_the_side) {
        buttons.insert(buttons.begin(), saving_warning(session));
        return column(std::move(buttons), {.gap = space::none});
    }
    return column({saving_warning(session), row(std::move(buttons), {.gap = space::none})},
                  {.gap = space::none});
}

DialogView menu_dialog(const Session& session) {
    constexpr float width = 360;
    const Element levels = help_switch(session);
    Elements buttons;
    for (const Tool& tool : tools()) buttons.push_back(button(tool.name, tool.open));
    return {"Tilewise", width,
            column({levels ? field("Help", levels) : Element(), grid(std::move(buttons))},
                   {.gap = space::medium})};
}

}  // namespace tilewise::ui
