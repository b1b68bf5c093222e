#include "game/ui/dialogs/clipboard_dialogs.h"

#include "game/model/lab/lab_model.h"
#include "game/model/play/captions.h"
#include "game/model/play/play_model.h"
#include "game/model/review/review_model.h"
#include "game/model/screen/commands.h"
#include "game/ui/board/board_art.h"
#include "game/ui/kit/buttons.h"
#include "game/ui/kit/cards.h"
#include "game/ui/kit/scrolling.h"
#include "game/ui/pickers/pickers.h"
#include "solver/puzzle/solvability.h"
#include "solver/reading/move_reader.h"

namespace tilewise::ui {
namespace {

constexpr Span listed_board_side{64, 72};

Element copy_field(const std::string& name, const std::string& words) {
    const Element shown =
        padded(layers({room_for("0", Font::body), abridged(words)}), {space::medium, space::small});
    const Element well = backed(shown, draw_hollow);
    const Element copy = pressable(padded(label("Copy", Font::label, {}, Align::centre), {space::large, 0}),
                                   {.label = "Copy: " + name}, only_if(!words.empty(), command::Copy{words}));
    return field(name, row({with_width(well, {}).grow(), copy}, {.down = Place::stretch}));
}

Element solution_field(const dialog::Clipboard& state, const Play& play) {
    const Advisor& advisor = play.advisor();
    if (const Plan* plan = advisor.plan()) {
        return copy_field(fmt::format("A solution from here: {}{}", count_of(plan->length(), "move"),
                                      plan->is_shortest() ? ", the shortest" : ""),
                          to_text(plan->moves(), state.notation, state.with_counts));
    }
    const bool can_search = play.game().is_solvable() && !play.game().is_at_goal() &&
                            !advisor.is_searching() && advisor.result() == nullptr;
    std::string words = can_search ? "Not looked for yet." : "There is none to copy.";
    if (advisor.is_searching()) words = "Searching…";
    if (advisor.result() != nullptr) words = advisor.result()->message;
    return field("A solution from here",
                 row({caption(words).grow(), button("Find", only_if(can_search, command::Hint{}))}));
}

/// The moves that the screen on show has.
Elements moves_fields(const dialog::Clipboard& state, const Session& session) {
    const auto field_of = [&](const std::string& name, std::span<const Move> moves) {
        return copy_field(name, to_text(moves, state.notation, state.with_counts));
    };
    if (session.screen() == "play")
        return {solution_field(state, session.get<PlayModel>().play()),
                field_of("Your moves so far", session.get<PlayModel>().play().game().played())};
    if (session.screen() == "review")
        return {field_of("The game's moves", session.get<ReviewModel>().reviewer()->playback().moves())};
    const Report* const report = session.screen() == "lab" ? session.get<LabModel>().lab().report() : nullptr;
    if (report != nullptr && report->result.solved())
        return {field_of("The solution that was found", report->result.moves)};
    return {};
}

Element pair_card(const BoardList& list) {
    if (!list.may_be_a_pair) return {};
    const Puzzle puzzle{*list.entries[0].start.board, *list.entries[1].start.board, list.name};
    return choice_card(
        {.title = "A start and its goal",
         .about = "The first board is to be made into the second. If they are two puzzles, pick one below.",
         .picture = still_board(puzzle.start, puzzle.goal, listed_board_side)},
        command::UsePuzzle{puzzle});
}

Element board_entry(const dialog::ListOfBoards& state, std::ptrdiff_t index) {
    constexpr int lines_of_a_fault = 3;
    const Posed& posed = state.list->entries[index];
    const Entry& entry = posed.start;
    const std::string name =
        fmt::format("Board {}, line {}", with_commas(index + 1), with_commas(entry.line));
    if (!entry.board) {
        const Element fault =
            abridged(as_sentence(entry.board.error()), lines_of_a_fault, Font::caption, Ink::bad);
        return padded(column({text(name, Font::label, Ink::muted), fault}, {.gap = space::tiny}),
                      {space::medium, space::small});
    }
    const Puzzle puzzle =
        puzzle_for(posed, state.goal, fmt::format("{}, board {}", state.list->name, index + 1));
    const std::string note = is_solvable(puzzle.start, puzzle.goal)
                                 ? size_text(puzzle.goal.size()) + (posed.goal ? ", with its own goal" : "")
                                 : "Cannot reach this goal. " + reachable_goals_text(puzzle.start);
    const Element words =
        column({text(name, Font::label), abridged(to_text(puzzle.start), 1, Font::caption, Ink::muted),
                text(note, Font::caption)},
               {.gap = space::tiny / 2});
    const Element content =
        row({still_board(puzzle.start, puzzle.goal, listed_board_side), with_width(words, {}).grow()},
            {.gap = space::medium});
    return pressable(padded(content, {space::small, space::small}), {.label = name, .value = note},
                     command::UsePuzzle{puzzle});
}

Element reading_card(const std::string& name, const Expected<Moves>& moves, const Game& game) {
    if (!moves) return choice_card({.title = name, .about = as_sentence(moves.error())}, {});
    const Board end = game.board().after(*moves);
    const std::string about = fmt::format("{} from the board on show, {}.", count_of(moves->size(), "move"),
                                          end == game.goal() ? "ending at the goal" : "ending like this");
    return choice_card(
        {.title = name, .about = about, .picture = still_board(end, game.goal(), listed_board_side)},
        command::PlayMoves{*moves});
}

}  // namespace

DialogView clipboard_dialog(const dialog::Clipboard& state, const Session& session) {
    constexpr float width = 660;
    const Element whose = switch_between<Notation>(
        "Whose direction", {{"Where the blank goes", Notation::blank}, {"The tile", Notation::tile}},
        state.notation, [&](Notation notation) {
            return command::ChangeDialog{dialog::Clipboard{notation, state.with_counts}};
        });
    const Element counts = switch_between<bool>(
        "Repeats", {{"RRU", false}, {"R2U", true}}, state.with_counts, [&](bool with_counts) {
            return command::ChangeDialog{dialog::Clipboard{state.notation, with_counts}};
        });
    const Element moves = column(moves_fields(state, session), {.gap = space::medium});
    const Element body = column(
        {copy_field("A link to this screen", session.link()),
         copy_field("The board (Ctrl+C)", to_text(session.puzzle_on_show().start)), moves,
         moves ? field("How moves are written", row({whose.grow(), counts.grow()})) : Element(),
         text("Paste a board in almost any form, a list of boards, moves or a link. You can also drop a file "
              "of "
              "boards on the window.",
              Font::body, Ink::muted)},
        {.gap = space::medium});
    return {"Copy and paste", width, body,
            grid({button("Paste (Ctrl+V)", command::Paste{}, Look::primary),
                  button("Open a file…", command::ChooseFile{FileKind::boards}),
                  session.transfers().has_list_of_boards()
                      ? button("Back to the list of boards", command::ReopenList{})
                      : Element()})};
}

DialogView board_list_dialog(const dialog::ListOfBoards& state) {
    constexpr float width = 700;
    const Element goals = goal_picker(state.goal, [&](const NamedGoal& named) {
        return command::ChangeDialog{dialog::ListOfBoards{state.list, GoalChoice(named)}};
    });
    const Element entries = list(std::ssize(state.list->entries),
                                 [&state](std::ptrdiff_t index) { return board_entry(state, index); });
    const std::string ask = state.list->may_be_a_pair
                                ? "two boards. Which is meant?"
                                : "pick one of " + with_commas(state.list->entries.size());
    return {fmt::format("{}: {}", state.list->name, ask), width,
            column({pair_card(*state.list), row({label("Goal", Font::body, Ink::muted), goals}), entries},
                   {.gap = space::medium})};
}

DialogView pasted_moves_dialog(const dialog::PastedMoves& state, const Game& game) {
    constexpr float width = 620;
    const Expected<Moves> as_tiles = read_moves(state.letters, Notation::tile, game.board());
    const Expected<Moves> as_blank = read_moves(state.letters, Notation::blank, game.board());
    if (as_tiles && as_tiles == as_blank)
        return {"The pasted moves", width, reading_card("Play them", as_tiles, game)};
    return {
        "Whose direction do the pasted letters name?", width,
        column({reading_card("The tile's", as_tiles, game), reading_card("The blank's", as_blank, game)})};
}

}  // namespace tilewise::ui
