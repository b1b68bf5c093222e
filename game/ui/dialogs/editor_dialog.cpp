#include "game/ui/dialogs/editor_dialog.h"

#include "game/model/screen/commands.h"
#include "game/ui/board/board_art.h"
#include "game/ui/dialogs/size_steppers.h"
#include "game/ui/kit/buttons.h"
#include "game/ui/kit/cards.h"
#include "game/ui/kit/text_field.h"
#include "game/ui/pickers/pickers.h"

namespace tilewise::ui {
namespace {

using Side = Editor::Side;

/// The action that makes a change to a copy of the editor.
Action edited(const Editor& editor, std::function<void(Editor&)> change) {
    return [&editor, change = std::move(change)](Frame& frame) {
        Editor changed = editor;
        change(changed);
        frame.send(command::ChangeDialog{dialog::EditBoard{std::move(changed)}});
    };
}

Element editable_board(const Editor& editor, Side side, Span board_side) {
    const Board& board = editor.board(side);
    const auto draw = [&editor, &board, side](Frame& frame, Rect room) {
        const BoardLayout layout = draw_still_board(frame, room, board, editor.puzzle().goal);
        frame.record.add({.role = Role::board,
                          .label = side == Side::start ? "Start board" : "Goal board",
                          .rect = layout.frame()});
        for (int cell = 0; cell < board.size().cells(); ++cell) {
            const IdScope scope(cell);
            const Control control{Role::cell, cell_name(board[cell]), side == Side::start ? "Start" : "Goal",
                                  true, editor.picked(side) == cell};
            if (interact(frame, layout.square(cell), control).clicked)
                edited(editor, [=](Editor& own) { own.pick(side, cell); })(frame);
        }
        if (const int picked = editor.picked(side); picked != no_cell)
            frame.paint.outline(layout.square(picked), frame.theme.accent, layout.radius(),
                                std::max(2.5F, layout.side() * 0.05F));
    };
    return canvas(board_canvas(board.size(), board_side), draw).grow();
}

Element side_controls(const Editor& editor, Side side) {
    const Size size = editor.board(side).size();
    if (side == Side::goal) {
        return goal_picker(choice_of(editor.board(side)), [&](const NamedGoal& named) {
            return edited(editor, [&named, size](Editor& own) { own.set(Side::goal, named.make(size)); });
        });
    }
    const Element steppers = size_steppers(
        size, [&](Size chosen) { return edited(editor, [chosen](Editor& own) { own.resize(chosen); }); });
    const auto shuffle = [](Editor& own) {
        Random random(own.puzzle().start.hash());
        own.shuffle(random);
    };
    return row({unbroken(steppers).grow(3), button("Shuffle", edited(editor, shuffle)).grow()});
}

Element side_column(const Editor& editor, Side side, Span board_side) {
    const bool is_start = side == Side::start;
    const auto type = [&editor, side](const std::string& typed) {
        return edited(editor, [=](Editor& own) { own.type(side, typed); });
    };
    return with_width(column({caption(is_start ? "Start" : "Goal"), editable_board(editor, side, board_side),
                              side_controls(editor, side),
                              text_field(is_start ? "Start as text" : "Goal as text", editor.text(side), type,
                                         {.lines = 4})}),
                      {});
}

}  // namespace

DialogView editor_dialog(const Editor& editor, const std::string& verb, bool is_phone) {
    constexpr float width = 880;
    constexpr float least_side_width = 280;
    constexpr int most_lines = 4;
    const Span board_side = is_phone ? Span::exactly(200) : Span{200, 340};
    const bool is_unsolvable = !editor.has_fault() && !editor.is_solvable();
    const Ink ink = is_unsolvable || editor.has_fault() ? Ink::bad
                    : editor.is_playable()              ? Ink::good
                                                        : Ink::muted;
    const Element mend =
        is_unsolvable ? button(mending_text(editor.puzzle()), edited(editor, &Editor::mend), Look::primary)
                      : Element();
    const Element use = button(is_unsolvable ? verb + " anyway" : verb,
                               only_if(editor.is_playable(), command::UsePuzzle{editor.puzzle()}),
                               is_unsolvable ? Look::plain : Look::primary);
    const Element sides =
        grid({side_column(editor, Side::start, board_side), side_column(editor, Side::goal, board_side)},
             {.gap = space::wide, .least_width = least_side_width});
    // A fault quotes what was typed, so it has no bound.
    const Element verdict = editor.has_fault() ? abridged(editor.verdict(), most_lines, Font::body, ink)
                                               : text(editor.verdict(), Font::body, ink);
    const Element buttons = row({mend, at_least(use, Span::exactly(4 * space::wide))});
    // On a phone the reason would take the room of the boards, so it goes below them.
    const bool is_reason_apart = is_phone && is_unsolvable;
    const Element body = column({caption("Tap two tiles to swap them, or type or paste below."), sides.grow(),
                                 is_reason_apart ? verdict : Element()});
    const Element in_short = is_reason_apart ? text("No moves reach this goal.", Font::body, ink) : verdict;
    return {"Set up your own board", width, body,
            row({in_short.grow(), unbroken(buttons)}, {.across = Place::end})};
}

}  // namespace tilewise::ui
