#include "game/model/lab/lab_model.h"
#include "game/model/links/game_places.h"
#include "game/model/review/review_model.h"
#include "game/ui/dialogs/dialogs.h"
#include "solver/puzzle/solvability.h"
#include "solver/reading/move_reader.h"

namespace tilewise::ui {
namespace {

constexpr Span listed_board_side{64, 72};

Element copy_field(const std::string& name, const std::string& words) {
    const Element shown = padded(layers({room_for("0", Font::body), unmirrored(abridged(words))}),
                                 {space::medium, space::small});
    const Element well = backed(shown, draw_hollow);
    const Element copy =
        pressable(padded(label(tr_in("a verb", "Copy"), Font::label, {}, Align::centre), {space::large, 0}),
                  {.label = tr("{name}: {value}", {{"name", tr_in("a verb", "Copy")}, {"value", name}})},
                  only_if(!words.empty(), command::Copy{words}));
    return field(name, row({flexible(well), copy}, {.down = Place::stretch}));
}

Element solution_field(const dialog::Clipboard& state, const Play& play) {
    const Advisor& advisor = play.advisor();
    if (const Plan* plan = advisor.plan()) {
        const std::string length = length_text(plan->metric(), plan->length());
        const std::string name =
            // Translators: {length} is such as "5 moves" or "5 slides".
            plan->is_shortest() ? tr("A solution from here: {length}, the shortest", {{"length", length}})
                                : tr("A solution from here: {length}", {{"length", length}});
        return copy_field(name, to_text(plan->moves(), state.notation, state.with_counts));
    }
    const bool can_search = play.game().is_solvable() && !play.game().is_at_goal() &&
                            !advisor.is_searching() && advisor.result() == nullptr;
    // Translators: both are of a solution.
    std::string words = can_search ? tr("Not looked for yet.") : tr("There is none to copy.");
    if (advisor.is_searching()) words = tr("Searching…");
    if (const Result* result = advisor.result(); result != nullptr && !result->solved())
        words = why_unsolved(play.game().board(), play.game().goal(), advisor.method(), *result);
    return field(tr("A solution from here"),
                 row({caption(words).grow(),
                      button(tr_in("a solution", "Find"), only_if(can_search, command::Hint{}))}));
}

bool has_address(const Session& session) {
    return session.is_at_a_site() || !play_in(session).settings().site.empty();
}

Element address_note(const Session& session) {
    if (has_address(session)) return {};
    return caption(
        tr("The link opens when it is pasted into Tilewise. To open in a browser, it needs an address, "
           "under Settings."));
}

/// The moves that the screen on show has.
Elements moves_fields(const dialog::Clipboard& state, const Session& session) {
    const auto field_of = [&](const std::string& name, std::span<const Move> moves) {
        return copy_field(name, to_text(moves, state.notation, state.with_counts));
    };
    if (session.screen() == "play")
        return {solution_field(state, play_in(session)),
                field_of(tr("Your moves so far"), play_in(session).game().played())};
    if (session.screen() == "review")
        return {field_of(tr("The game's moves"), session.get<ReviewModel>().reviewer()->playback().moves())};
    const Report* const report = session.screen() == "lab" ? session.get<LabModel>().lab().report() : nullptr;
    if (report != nullptr && report->result.solved())
        return {field_of(tr("The solution that was found"), report->result.moves)};
    return {};
}

Element pair_card(const BoardList& list) {
    if (!list.may_be_a_pair) return {};
    const Puzzle puzzle{*list.entries[0].start.board, *list.entries[1].start.board, list.origin};
    return choice_card(
        {.title = tr("A start and its goal"),
         .about =
             tr("The first board is to be made into the second. If they are two puzzles, pick one below."),
         .picture = still_board(puzzle.start, puzzle.goal, listed_board_side)},
        command::UsePuzzle{puzzle});
}

Element board_entry(const dialog::ListOfBoards& state, std::ptrdiff_t index) {
    constexpr int lines_of_a_fault = 3;
    const Posed& posed = state.list->entries[index];
    const Entry& entry = posed.start;
    const std::string name = tr("Board {number}, line {line}",
                                {{"number", with_commas(index + 1)}, {"line", with_commas(entry.line)}});
    if (!entry.board) {
        const Element fault =
            abridged(as_sentence(entry.board.error()), lines_of_a_fault, Font::caption, Ink::bad);
        return padded(column({text(name, Font::label, Ink::muted), fault}, {.gap = space::tiny}),
                      {space::medium, space::small});
    }
    Origin origin = state.list->origin;
    origin.number = static_cast<int>(index + 1);
    const Puzzle puzzle = puzzle_for(posed, state.goal, std::move(origin));
    std::string note = size_text(puzzle.goal.size());
    if (!is_solvable(puzzle.start, puzzle.goal)) {
        note = sentences({tr("Cannot reach this goal."), reachable_goals_text(puzzle.start)});
    } else if (posed.goal) {
        note = tr("{size}, with its own goal", {{"size", note}});
    }
    const Element words =
        column({text(name, Font::label), abridged(to_text(puzzle.start), 1, Font::caption, Ink::muted),
                text(note, Font::caption)},
               {.gap = space::tiny / 2});
    const Element content = row({still_board(puzzle.start, puzzle.goal, listed_board_side), flexible(words)},
                                {.gap = space::medium});
    return pressable(padded(content, {space::small, space::small}), {.label = name, .value = note},
                     command::UsePuzzle{puzzle});
}

Element reading_card(const std::string& name, const Expected<Moves>& moves, const Game& game) {
    if (!moves) return choice_card({.title = name, .about = as_sentence(moves.error())}, {});
    const Board end = game.board().after(*moves);
    const std::string about =
        end == game.goal() ? tr_count("{n} move from the board on show, ending at the goal.",
                                      "{n} moves from the board on show, ending at the goal.", moves->size())
                           : tr_count("{n} move from the board on show, ending like this.",
                                      "{n} moves from the board on show, ending like this.", moves->size());
    return choice_card(
        {.title = name, .about = about, .picture = still_board(end, game.goal(), listed_board_side)},
        command::PlayMoves{*moves});
}

std::string title_for(FileKind kind) {
    switch (kind) {
        case FileKind::picture: return tr("Pick a picture");
        case FileKind::backup: return tr("Pick a backup");
        case FileKind::logs: return tr("Pick a folder of logs, or a file");
        case FileKind::boards: break;
    }
    return tr("Pick a file of boards");
}

Action enter_folder(FileKind kind, const std::filesystem::path& folder) {
    return command::ChangeDialog{dialog::PickFile{kind, folder}};
}

Element file_entry(FileKind kind, const FileListing& listing, const Files::Entry& entry) {
    const std::filesystem::path path = listing.folder / entry.name;
    constexpr float thumbnail_side = 56;
    const Element picture = kind == FileKind::picture && !entry.is_folder
                                ? thumbnail(path.string(), Span::exactly(thumbnail_side))
                                : Element();
    const Element content =
        row({picture, abridged(entry.name, 1, entry.is_folder ? Font::label : Font::body).grow(),
             entry.is_folder ? icon_picture(Icon::forward) : Element()});
    return pressable(padded(content, {space::medium, space::tiny}), {.label = entry.name},
                     entry.is_folder ? enter_folder(kind, path) : command::OpenFile{path});
}

}  // namespace

/// Copies a link, the board, the game or a solution as text, and pastes without a keyboard.
DialogView view_of(const dialog::Clipboard& state, const Session& session) {
    constexpr float width = 660;
    const Form<dialog::Clipboard> form{state, sending<command::ChangeDialog>};
    const Element whose =
        form.choice(tr("Whose direction"), &dialog::Clipboard::notation,
                    // Translators: a move's letter says where the blank goes, or where the tile does.
                    {{tr("Where the blank goes"), Notation::blank}, {tr("The tile"), Notation::tile}});
    const Element counts = form.choice(tr_in("of a letter in a list of moves", "Repeats"),
                                       &dialog::Clipboard::with_counts, {{"RRU", false}, {"R2U", true}});
    const Element moves = column(moves_fields(state, session), {.gap = space::medium});
    const Element body =
        column({column({copy_field(tr("A link to this screen"), session.link()), address_note(session)},
                       {.gap = space::tiny}),
                copy_field(tr("The board (Ctrl+C)"), to_text(session.puzzle_on_show().start)), moves,
                moves ? field(tr("How moves are written"), row({whose.grow(), counts.grow()})) : Element(),
                muted(tr("Paste a board in almost any form, a list of boards, moves or a link. You can also "
                         "drop a file of boards on the window."))},
               {.gap = space::medium});
    return {tr("Copy and paste"), width, body,
            grid({button(tr("Paste (Ctrl+V)"), command::Paste{}, Look::primary),
                  button(tr("Open a file…"), command::ChooseFile{FileKind::boards}),
                  session.transfers().has_list_of_boards()
                      ? button(tr("Back to the list of boards"), command::ReopenList{})
                      : Element()})};
}

/// The boards of a file, to pick one from.
DialogView view_of(const dialog::ListOfBoards& state, const Session& /*session*/) {
    constexpr float width = 700;
    const Element goals = goal_picker(state.goal, [&](const NamedGoal& named) {
        return command::ChangeDialog{dialog::ListOfBoards{state.list, GoalChoice(named)}};
    });
    const Element entries = list(std::ssize(state.list->entries),
                                 [&state](std::ptrdiff_t index) { return board_entry(state, index); });
    const Phrase title = state.list->may_be_a_pair ? phrase("{file}: two boards. Which is meant?")
                                                   : phrase("{file}: pick one of {total}");
    return {title({{"file", state.list->origin.text()}, {"total", with_commas(state.list->entries.size())}}),
            width,
            column({pair_card(*state.list), row({label(tr("Goal"), Font::body, Ink::muted), goals}), entries},
                   {.gap = space::medium})};
}

/// Asks whose direction pasted letters name, and shows where each reading leads.
DialogView view_of(const dialog::PastedMoves& state, const Session& session) {
    constexpr float width = 620;
    const Game& game = play_in(session).game();
    const Expected<Moves> as_tiles = read_moves(state.letters, Notation::tile, game.board());
    const Expected<Moves> as_blank = read_moves(state.letters, Notation::blank, game.board());
    if (as_tiles && as_tiles == as_blank)
        return {tr("The pasted moves"), width, reading_card(tr_in("moves", "Play them"), as_tiles, game)};
    return {tr("Whose direction do the pasted letters name?"), width,
            column({reading_card(tr_in("direction", "The tile's"), as_tiles, game),
                    reading_card(tr_in("direction", "The blank's"), as_blank, game)})};
}

DialogView view_of(const dialog::Share& state, const Session& session) {
    constexpr float width = 480;
    const FinishedGame* const game = state.game ? state.game.get() : session.get<PlayModel>().finished_game();
    if (game == nullptr) return {tr("Share"), width};
    const Settings& settings = play_in(session).settings();
    const std::string boast = boast_text(*game->puzzle, game->record);
    // Translators: in a message to a friend, before a link that no browser can open.
    const std::string opening =
        has_address(session) ? boast : boast + "\n" + tr("Paste this message into Tilewise.");
    const auto sharing = [&](const std::string& words, Destination place) {
        return lazily([&session, place = std::move(place), message = opening + "\n" + words] {
            return command::Share{message + " " + session.link_for(place)};
        });
    };
    const Element preview = backed(padded(text(boast), {space::medium, space::medium}), draw_hollow);
    return {
        tr("Share"), width,
        column({preview,
                caption(tr("A challenge gives your friend the same board, with your moves to beat. A replay "
                           "shows your solve at its real speed.")),
                address_note(session)}),
        grid({button(tr("Send a challenge"),
                     // Translators: to a friend, after a result and before a link. "It" is the result.
                     sharing(game->record.excess() == 0 ? tr("Can you match it?") : tr("Can you beat it?"),
                             challenge_of(*game, settings.picture)),
                     Look::primary),
              // Translators: a link to a replay follows.
              button(tr("Send a replay"), sharing(tr("Watch it:"), replay_of(*game)))})};
}

/// The folders and the files of a kind in one folder, to pick from.
DialogView view_of(const dialog::PickFile& state, const Session& session) {
    constexpr float width = 640;
    constexpr Span height{0, 500};
    const FileKind kind = state.kind;
    const FileListing* const listing = session.dialogs().listing();  // null until one is read
    const std::string title = title_for(kind);
    if (listing == nullptr) return {title, width, canvas({{}, height}, nullptr)};
    const Element place = row({button(tr_in("to the folder above", "Up"),
                                      only_if(listing->folder.has_relative_path(),
                                              enter_folder(kind, listing->folder.parent_path()))),
                               flexible(abridged(listing->folder.string(), 2, Font::body, Ink::muted))},
                              {.gap = space::medium});
    const auto key = static_cast<int>(std::filesystem::hash_value(listing->folder));
    Element entries = list(
        std::ssize(listing->entries),
        [kind, listing](std::ptrdiff_t index) { return file_entry(kind, *listing, listing->entries[index]); },
        {.key = key});
    if (listing->entries.empty())
        entries =
            muted(listing->fault.empty() ? tr("There are no such files or folders here.") : listing->fault,
                  Align::centre)
                .grow();
    const Element take_all =
        button(tr("Take this whole folder"), command::OpenFile{listing->folder / ""}, Look::primary);
    return {title, width, at_least(column({place, entries}, {.gap = space::medium}), {}, height),
            kind == FileKind::logs ? take_all : Element()};
}

}  // namespace tilewise::ui
