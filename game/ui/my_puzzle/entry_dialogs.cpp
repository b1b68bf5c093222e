#include "game/ui/dialogs/dialogs.h"
#include "game/ui/kit/text_field.h"
#include "game/ui/my_puzzle/my_puzzle_screen.h"

namespace tilewise::ui {

DialogView view_of(const dialog::MySize& /*state*/, const Session& session) {
    constexpr float width = 400;
    const Size size = session.get<MyPuzzle>().draft().size();
    std::vector<std::pair<std::string, Size>> usual;
    for (const int side : {3, 4, 5, 6}) usual.emplace_back(size_text({side, side}), Size{side, side});
    const auto choose = [](Size chosen) { return Action(mine::Resize{chosen}).then(command::CloseDialog{}); };
    return {
        // Translators: of the person's puzzle.
        tr("Its size"), width,
        column({switch_between(tr("Size"), usual, size, choose), size_steppers(size, sending<mine::Resize>)}),
        button(tr("Done"), command::CloseDialog{}, Look::primary)};
}

DialogView view_of(const dialog::MyGoal& /*state*/, const Session& session) {
    constexpr float width = 400;
    constexpr Span side{150, 260};
    const Draft& draft = session.get<MyPuzzle>().draft();
    const Board& goal = draft.goal();
    const Size size = goal.size();
    const int last = size.cells() - 1;
    const bool leaves_one_out = draft.numbering() != Numbering();
    const auto with_gap_at = [size, last](int cell, bool leaves_its_number_out) -> Action {
        return mine::SetGoal{goal_with_gap_at(size, cell),
                             {leaves_its_number_out && cell != last ? cell + 1 : 0}};
    };
    const Element board = tapped_board({.size = size,
                                        .cells = {goal.tiles().begin(), goal.tiles().end()},
                                        .numbering = draft.numbering(),
                                        .tap = [=](int cell) { return with_gap_at(cell, leaves_one_out); }},
                                       side);
    const bool is_in_order = goal == goal_with_gap_at(size, goal.blank());
    const Board spiral = spiral_goal(size);
    // A last square leaves no number out, so the commonest other is offered.
    const int gap = goal.blank() != last ? goal.blank() : size.cells() - size.width;
    const Element numbers =
        segmented(tr("Numbers"),
                  // Translators: the numbers on the tiles. Room is tight.
                  {{tr("1 to {last}", {{"last", last}}), is_in_order && !leaves_one_out,
                    with_gap_at(goal.blank(), false)},
                   // Translators: the tiles skip this number. Room is tight.
                   {tr("Without {number}", {{"number", gap + 1}}), leaves_one_out, with_gap_at(gap, true)},
                   {tr_in("a goal", "Spiral"), goal == spiral && !is_in_order, mine::SetGoal{spiral}}});
    return {tr("How should it end?"), width,
            column({muted(tr("Tap the square where the gap ends.")), board.grow(),
                    // Translators: those on the puzzle's tiles.
                    field(tr("Its numbers"), numbers)}),
            button(tr("Done"), command::CloseDialog{}, Look::primary)};
}

DialogView view_of(const dialog::MyText& state, const Session& session) {
    constexpr float width = 420;
    constexpr int most_lines = 3;
    const Expected<Draft> read = read_draft(state.text, session.get<MyPuzzle>().draft());
    const auto type = [](const std::string& typed) { return command::ChangeDialog{dialog::MyText{typed}}; };
    std::string verdict;
    if (!state.text.empty())
        verdict = read ? tr("That is a board of {size}.", {{"size", size_text(read->size())}})
                       : as_sentence(read.error());
    const Element room = room_for("\n\n", Font::body);
    return {
        tr("Type or paste"), width,
        column({muted(tr("Put each row on a line, with 0 for the gap.")),
                text_field(tr("The tiles"), state.text, type, {.lines = 5, .starts_typing = true}),
                layers({room, abridged(verdict, most_lines, Font::body, read ? Ink::good : Ink::muted)})}),
        grid({button(tr("Paste"), command::Paste{}),
              button(tr_in("a board", "Use it"), only_if(read.has_value(), mine::UseText{state.text}),
                     Look::primary)})};
}

}  // namespace tilewise::ui
