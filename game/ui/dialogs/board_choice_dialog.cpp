#include "game/ui/dialogs/board_choice_dialog.h"

#include "game/ui/dialogs/editor_dialog.h"
#include "game/ui/dialogs/puzzle_fields.h"
#include "game/ui/kit/board_art.h"
#include "game/ui/kit/widgets.h"
#include "solver/puzzle/scramble.h"

namespace tilewise::ui {

BoardChoiceDialog::BoardChoiceDialog(const Session& session)
    : current_(session.puzzle_on_show()), choices_(session.presets()) {
    choices_.insert(choices_.begin(),
                    {session.play.game().from_here(), "The board as it stands in your game."});
    Random random(current_.start.hash());
    const Board goal = standard_goal({3, 3});
    choices_.push_back({{walk_scramble(goal, 8, random), goal, "A short walk"},
                        "Eight random steps from the goal: small enough to follow by hand."});
    Board swapped = goal;
    swapped.swap_cells(6, 7);
    choices_.push_back(
        {{swapped, goal, "An impossible 3×3"}, "Two tiles swapped. Watch a search run out of boards."});
}

void BoardChoiceDialog::draw(Frame& frame, Rect content) {
    const Rect own = content.cut_bottom(48, gap);
    const int rows = static_cast<int>(choices_.size() + 1) / 2;
    for (int index = 0; index < std::ssize(choices_); ++index)
        preset_card(frame, content.row(index / 2, rows, 8).column(index % 2, 2, 8), choices_[index]);
    if (button(frame, own, "Set up your own board"))
        frame.open<EditorDialog>(current_.start, current_.goal, "Use it");
}

void board_button(Frame& frame, Rect rect, const Session& session) {
    if (dropdown(frame, rect, "board", "")) frame.open<BoardChoiceDialog>(session);
    const Puzzle puzzle = session.puzzle_on_show();
    draw_still_board(frame, rect.cut_left(rect.h).inset(4), puzzle.start, puzzle.goal);
    frame.paint.text(rect, "Board", Font::body, frame.theme.text);
}

}  // namespace tilewise::ui
