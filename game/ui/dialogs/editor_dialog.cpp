#include "game/ui/dialogs/editor_dialog.h"

#include <algorithm>

#include "game/ui/dialogs/puzzle_fields.h"
#include "game/ui/kit/board_art.h"
#include "game/ui/kit/text_box.h"
#include "game/ui/kit/widgets.h"

namespace tilewise::ui {

void EditorDialog::draw_side(Frame& frame, Rect area, Editor::Side side) {
    const IdScope scope(static_cast<int>(side));
    if (std::string text = editor_.text(side); text_box(frame, area.cut_bottom(92, 8), "text", text))
        editor_.type(side, text);
    Rect controls = area.cut_bottom(40, 8);
    const bool is_start = side == Editor::Side::start;
    const Size size = editor_.board(side).size();
    if (is_start) {
        if (button(frame, controls.cut_right(84, 8), "Shuffle")) editor_.shuffle(random_);
        if (const Size chosen = size_steppers(frame, controls, size); chosen != size) editor_.resize(chosen);
    } else if (const NamedGoal* named = goal_buttons(frame, controls, choice_of(editor_.board(side)))) {
        editor_.set(side, named->make(size));
    }

    const Rect room =
        field(frame, area, is_start ? "Start: tap two tiles to swap them, or type or paste below" : "Goal",
              area.h - 23);
    const BoardLayout layout = draw_still_board(frame, room, editor_.board(side), editor_.puzzle().goal);
    for (int cell = 0; cell < editor_.board(side).size().cells(); ++cell) {
        const IdScope cell_scope(cell);
        if (sense(frame, layout.square(cell), "cell").clicked) editor_.pick(side, cell);
    }
    if (const int picked = editor_.picked(side); picked != no_cell) {
        frame.paint.outline(layout.square(picked), frame.theme.accent, layout.radius(),
                            std::max(2.5F, layout.side() * 0.05F));
    }
}

void EditorDialog::draw_verdict(Frame& frame, Rect row) {
    const bool solvable = editor_.is_solvable() || editor_.has_fault();
    const auto place = [&](std::string_view label) {
        const float width = std::max(96.0F, button_width(frame, label));
        return row.cut_right(width, 8).centred(width, 44);
    };
    const std::string play = solvable ? verb_ : verb_ + " anyway";
    if (button(frame, place(play), play,
               {solvable ? Look::primary : Look::plain, editor_.is_playable(), "play"})) {
        frame.send(command::Open{editor_.puzzle()});
        frame.close_dialog = true;
    }
    if (!solvable) {
        const std::string mending = mending_text(editor_.puzzle());
        if (button(frame, place(mending), mending, {.look = Look::primary})) editor_.mend();
    }
    const std::string verdict = editor_.verdict();
    const Colour colour = !solvable || editor_.has_fault() ? frame.theme.bad
                          : editor_.is_playable()          ? frame.theme.good
                                                           : frame.theme.muted;
    const float height = std::min(row.h, frame.paint.height_of(verdict, Font::body, row.w));
    frame.paint.paragraph(row.centred(row.w, height), verdict, Font::body, colour);
}

void EditorDialog::draw(Frame& frame, Rect content) {
    const Rect verdict = content.cut_bottom(82, 4);
    draw_side(frame, content.column(0, 2, 24), Editor::Side::start);
    draw_side(frame, content.column(1, 2, 24), Editor::Side::goal);
    draw_verdict(frame, verdict);
}

}  // namespace tilewise::ui
