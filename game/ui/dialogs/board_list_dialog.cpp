#include "game/ui/dialogs/board_list_dialog.h"

#include <algorithm>

#include "game/model/play/captions.h"
#include "game/ui/dialogs/puzzle_fields.h"
#include "game/ui/kit/board_art.h"
#include "game/ui/kit/widgets.h"
#include "solver/puzzle/notation.h"
#include "solver/puzzle/solvability.h"
#include "solver/support/words.h"

namespace tilewise::ui {
namespace {

constexpr float row_height = 88;
constexpr float goal_height = 52;

}  // namespace

std::string BoardListDialog::title() const {
    return fmt::format("{}: pick one of {}", list_->name, with_commas(list_->entries.size()));
}

Point BoardListDialog::size() const {
    return {700, goal_height + 1 + row_height * real(std::min<std::size_t>(list_->entries.size(), 6))};
}

void BoardListDialog::draw_entry(Frame& frame, Rect row, std::int64_t index) const {
    const Entry& entry = list_->entries[index];
    const std::string name =
        fmt::format("Board {}, line {}", with_commas(index + 1), with_commas(entry.line));
    if (!entry.board) {
        choice_card(frame, row, {.title = name, .enabled = false});
        frame.paint.paragraph(row.inset(12, 8).moved({0, 24}), as_sentence(entry.board.error()),
                              Font::caption, frame.theme.bad);
        return;
    }
    const Puzzle puzzle =
        puzzle_for(*entry.board, goal_, fmt::format("{}, board {}", list_->name, index + 1));
    const std::string note = is_solvable(puzzle.start, puzzle.goal)
                                 ? size_text(puzzle.goal.size())
                                 : "Cannot reach this goal. " + reachable_goals_text(puzzle.start);
    if (choice_card(
            frame, row,
            {.title = name, .about = to_text(puzzle.start), .footnote = note, .picture_width = row.h + 6})) {
        frame.send(command::Open{puzzle});
        frame.close_dialog = true;
    }
    draw_still_board(frame, row.cut_left(row.h).inset(5), puzzle.start, puzzle.goal);
}

void BoardListDialog::draw(Frame& frame, Rect content) {
    Rect goal_row = content.cut_top(goal_height - gap, gap);
    frame.paint.text(goal_row.cut_left(48), "Goal", Font::body, frame.theme.muted);
    if (const NamedGoal* named = goal_buttons(frame, goal_row.cut_left(360), goal_))
        goal_ = GoalChoice(*named);
    scroller_.draw(frame, content, std::ssize(list_->entries), row_height,
                   [&](Rect row, std::int64_t index) { draw_entry(frame, row.inset(0, 3), index); });
}

}  // namespace tilewise::ui
