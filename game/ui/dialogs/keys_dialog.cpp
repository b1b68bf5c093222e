#include "game/ui/dialogs/keys_dialog.h"

#include <array>

#include "game/ui/kit/widgets.h"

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
    {"Esc", "Close or cancel"},
    {"F1, F11", "These keys; full screen"},
    {"Ctrl+Q", "Quit"},
    {"Game pad", "X hint, Y panels, A press, B close, shoulders undo and redo"},
});

}  // namespace

Point KeysDialog::size() const {
    return {620, 38 * real(keys.size())};
}

void KeysDialog::draw(Frame& frame, Rect content) {
    int index = 0;
    for (const auto& [key, action] : keys) {
        Rect row = content.row(index++, static_cast<int>(keys.size()), 8);
        const Rect cap = row.cut_left(160).cut_left(frame.paint.width_of(key, Font::caption_bold) + 22);
        frame.paint.fill(cap, frame.theme.control, 6);
        frame.paint.text(cap, key, Font::caption_bold, frame.theme.text, Align::centre);
        frame.paint.text(row, action, Font::body, frame.theme.text);
    }
}

}  // namespace tilewise::ui
