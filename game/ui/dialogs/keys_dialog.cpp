#include "game/ui/dialogs/keys_dialog.h"

#include <array>

#include "game/model/play/commands.h"
#include "game/model/screen/commands.h"
#include "game/ui/kit/buttons.h"
#include "game/ui/kit/layout.h"
#include "game/ui/kit/text.h"

namespace tilewise::ui {
namespace {

constexpr auto keys = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"Arrows, WASD", "Slide a tile that way"},
    {"H", "Show a hint; again, play it"},
    {"Shift+H", "The coach: the aim, then the way, then the move"},
    {"Space", "Start or pause the auto-solve"},
    {"Ctrl+Z, Ctrl+Y", "Undo; redo"},
    {"Ctrl+C, Ctrl+V", "Copy the board; paste a board, a list or moves"},
    {"N, B", "New game like this one; back to the one you left"},
    {"R", "Restart; Redo brings the moves back"},
    {"P, M", "Pause; sound on or off"},
    {"Tab", "To the panels, where arrows and Space work, and back"},
    {"Ctrl+1 to 5", "Go to a tab"},
    {"← →, Home, End", "In the Lab or a review: step and jump. Space runs"},
    {"Enter, Esc", "Press the obvious button; close or cancel"},
    {"F1, F11", "These keys; full screen"},
    {"Ctrl+Q", "Quit"},
    {"Game pad", "X hint, Y panels, A press, B close, shoulders undo and redo"},
});

Element key_cap(std::string_view key) {
    const Element words =
        padded(text(std::string(key), Font::caption_bold, {}, Align::centre), {space::small, space::tiny});
    return placed(
        backed(words, [](Frame& frame,
                         Rect rect) { frame.paint.fill(rect, frame.theme.control, control_radius - 3); }),
        Place::start);
}

}  // namespace

DialogView keys_dialog() {
    constexpr float width = 620;
    constexpr Span row_height{28, 38};
    std::vector<TableRow> rows;
    rows.reserve(keys.size());
    for (const auto& [key, action] : keys)
        rows.push_back({{key_cap(key), padded(text(std::string(action)), {0, space::tiny}).grow()}});
    return {"Keys", width, table(std::move(rows), {.gap = space::medium, .row_height = row_height}),
            button("Choose your own keys", command::OpenDialog{dialog::OwnKeys{}})};
}

DialogView own_keys_dialog(const dialog::OwnKeys& state, const Settings& settings) {
    constexpr float width = 620;
    constexpr float least_width = 140;
    Elements buttons;
    for (const NamedKeyUse& named : key_uses) {
        const bool is_awaited = state.awaited == named.use;
        const std::string key =
            settings.own_keys.contains(named.use) ? settings.own_keys.at(named.use) : "As usual";
        buttons.push_back(choice_card({.title = std::string(named.label),
                                       .about = is_awaited ? "Press a key…" : key,
                                       .is_selected = is_awaited},
                                      command::ChangeDialog{dialog::OwnKeys{named.use}}));
    }
    Settings usual = settings;
    usual.own_keys.clear();
    return {
        "Your own keys", width,
        column(
            {caption(
                 "Pick one, and press its key. The usual keys go on working, but for those that you take."),
             grid(std::move(buttons), {.least_width = least_width})}),
        button("Back to the usual keys", only_if(usual != settings, command::SetSettings{usual}))};
}

}  // namespace tilewise::ui
