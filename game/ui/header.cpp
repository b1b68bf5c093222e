#include "game/ui/header.h"

#include "game/ui/dialogs/keys_dialog.h"
#include "game/ui/dialogs/settings_dialog.h"
#include "game/ui/kit/widgets.h"

namespace tilewise::ui {

void draw_header(Frame& frame, Rect row, Session& session, Exchange& exchange) {
    const bool is_roomy = row.w > 830 + 2 * button_width(frame, "Copy, paste Keys Settings") - 90;
    Rect name_area = row.cut_left(is_roomy ? 120 : 106);
    if (!session.is_saving())
        frame.paint.text(name_area.cut_bottom(12).moved({0, 4}), "Not saving", Font::caption_bold,
                         frame.theme.bad);
    frame.paint.text(name_area, "Tilewise", Font::headline, frame.theme.text);
    for (std::size_t index = 0; index < screen_names.size(); ++index) {
        const auto screen = static_cast<ScreenId>(index);
        const std::string_view name = screen_names[index];
        if (button(frame, row.cut_left(button_width(frame, name) - (is_roomy ? 0.0F : 8.0F), 2), name,
                   {.look = session.tab() == screen ? Look::selected : Look::quiet}))
            frame.defer([&session, screen] { session.show(screen); });
    }

    const auto tool = [&](std::string_view name, Icon icon) {
        const ButtonStyle style{.look = Look::quiet};
        return is_roomy ? button(frame, row.cut_right(button_width(frame, name) - 6), name, style)
                        : icon_button(frame, row.cut_right(40), icon, style);
    };
    if (tool("Settings", Icon::settings)) frame.open<SettingsDialog>(session.play, session.executor());
    if (tool("Keys", Icon::keys)) frame.open<KeysDialog>();
    if (tool("Copy, paste", Icon::copy)) exchange.open_dialog(frame);
    if (session.screen() != ScreenId::play) return;

    row.cut_right(8);
    const auto level = segmented(frame, row.cut_right(214, 8), {"Off", "Values", "Everything"},
                                 static_cast<int>(session.play.help()));
    if (level) frame.send(command::SetHelp{static_cast<HelpLevel>(*level)});
    frame.paint.text(row.cut_right(40), "Help", Font::body, frame.theme.muted, Align::right);
}

}  // namespace tilewise::ui
