#include "game/ui/dialogs/dialogs.h"
#include "game/ui/my_puzzle/my_puzzle_screen.h"
#include "solver/puzzle/solvability.h"

namespace tilewise::ui {
namespace {

using CellPair = MyPuzzle::CellPair;

/// The numbers in two cells, the lower first.
std::pair<int, int> numbers_at(const MyPuzzle& model, CellPair cells) {
    const Board board = model.draft().board().value();
    const int first = model.draft().numbering().number_on(board[cells.first]);
    const int second = model.draft().numbering().number_on(board[cells.second]);
    return {std::min(first, second), std::max(first, second)};
}

/// The goals that the board does reach. A picture, or a number that is left out, settles the goal.
std::vector<Board> other_goals(const MyPuzzle& model, const Board& board) {
    std::vector<Board> goals;
    if (model.is_picture() || model.draft().numbering() != Numbering()) return goals;
    for (const NamedGoal* named : reachable_goals(board)) goals.push_back(named->make(board.size()));
    return goals;
}

std::string misreading_text(const MyPuzzle& model) {
    const std::optional<CellPair>& pair = model.likeliest_misreading();
    if (model.is_picture())
        return pair ? tr("The marked pieces may be mixed up.") : tr("Two pieces may be mixed up.");
    if (!pair) return tr("Two tiles may be the wrong way round.");
    const auto [low, high] = numbers_at(model, *pair);
    return tr("{tile} and {other} may have been misread.", {{"tile", low}, {"other", high}});
}

std::string doubts_text(const MyPuzzle& model, const Board& board) {
    constexpr std::size_t most_named = 4;
    const std::vector<int>& unsure = model.unsure();
    if (model.is_half_ordered()) return "";
    if (model.is_picture())
        return unsure.empty()
                   ? tr("If anything differs, tap two pieces to swap them.")
                   : sentences({tr("The marked pieces may be mixed up."), tr("Tap two to swap them.")});
    if (unsure.empty()) return tr("If anything differs, tap two tiles to swap them.");
    if (unsure.size() > most_named) return tr("Look at the marked tiles. Tap two tiles to swap them.");
    std::vector<std::string> names;
    for (const int cell : unsure) {
        const Tile number = model.draft().numbering().number_on(board[cell]);
        // Translators: the empty square, in the list of "Look at 6, 9 and the gap."
        names.push_back(number == blank_tile ? tr("the gap") : std::to_string(number));
    }
    // Translators: {tiles} is such as "6, 9 and the gap".
    return tr("Look at {tiles}. Tap two tiles to swap them.", {{"tiles", listed(names)}});
}

std::string verdict_text(const MyPuzzle& model, const Board& board) {
    const Board& goal = model.draft().goal();
    if (is_solvable(board, goal)) return doubts_text(model, board);
    if (model.doubts_the_goal())
        return model.is_picture()
                   // Translators: "How it should end" is a button.
                   ? sentences({tr("This cannot be solved."),
                                tr("Two pieces may be mixed up in “How it should end”.")})
                   : tr("This cannot reach that goal, but it can reach the usual one.");
    return sentences({tr("This cannot be solved."), misreading_text(model),
                      // Translators: two tiles, or two pieces of a picture.
                      tr("Tap two to swap them.")});
}

TappedBoard board_of_draft(const MyPuzzle& model, const Board& board) {
    return {.size = board.size(),
            .cells = {board.tiles().begin(), board.tiles().end()},
            .numbering = model.draft().numbering(),
            .pieces = model.pieces(),
            .whole_at = model.draft().goal()};
}

Element what_was_seen(const Photo& photo) {
    return canvas(board_canvas(photo.size, {90, 4000}), [&photo](Frame& frame, Rect room) {
        const Rect place = draw_photo(frame, room, photo.flat);
        if (interact(frame, place, {.role = Role::chart, .label = tr("Your picture: move its corners")})
                .clicked)
            frame.send(mine::Reframe{});
    });
}

/// The two are stacked or side by side, whichever lets them be larger.
Element photo_and_board(const Element& photo, const Element& board) {
    constexpr float share_of_the_photo = 0.42F;
    return canvas({.height = {200, 4000}}, [photo, board](Frame& frame, Rect room) {
        const Rect first = room.w > room.h ? room.cut_left(room.w * share_of_the_photo, space::medium)
                                           : room.cut_top(room.h * share_of_the_photo, space::small);
        photo.draw(frame, first);
        const IdScope scope("board");
        board.draw(frame, room);
    });
}

Element remedy(std::string title, std::string words, const Element& more) {
    return column({text(std::move(title), Font::label), muted(std::move(words)), more});
}

Element misreading_remedy(const MyPuzzle& model) {
    const std::optional<CellPair>& pair = model.likeliest_misreading();
    const Action close = command::CloseDialog{};
    // Translators: the board on the screen and the puzzle in the person's hand.
    Element action = button(tr("Compare them again"), close);
    if (pair) action = button(tr("Swap those two here"), close.then(mine::Swap{pair->first, pair->second}));
    // Translators: "it" is the board on the screen, and "yours" the real puzzle.
    return remedy(tr("Is it just like yours?"), misreading_text(model), action);
}

Element goal_remedy(const MyPuzzle& model, const Board& board) {
    constexpr Span side{64, 84};
    const Board& end = model.draft().goal();
    if (model.is_picture())
        return remedy(tr("Is this how it should end?"),
                      tr("If two of these pieces are the wrong way round, no moves can get there."),
                      row({tapped_board(board_of_draft(model, end), {120, 150}),
                           // Translators: a button: correct the finished picture.
                           flexible(button(tr("Put it right"),
                                           Action(command::CloseDialog{}).then(mine::ArrangePieces{})))},
                          {.gap = space::medium}));
    Elements offers;
    for (const Board& goal : other_goals(model, board))
        offers.push_back(choice_card({.title = goal_name(goal), .picture = still_board(goal, goal, side)},
                                     Action(command::CloseDialog{}).then(mine::SetGoal{goal})));
    if (offers.empty()) return {};
    return remedy(tr("Should it end another way?"), tr("It can be solved if it is to end like this."),
                  column(std::move(offers)));
}

Element lifting_remedy(const MyPuzzle& model, const Board& board) {
    const CellPair pair = tiles_to_lift_out(board, model.draft().goal());
    const auto [low, high] = numbers_at(model, pair);
    TappedBoard marked = board_of_draft(model, board);
    marked.doubtful = {pair.first, pair.second};
    const std::string cure = model.is_picture() ? tr("Lift out the two marked pieces, and swap them.")
                                                : tr("Lift out {tile} and {other}, and swap them.",
                                                     {{"tile", low}, {"other", high}});
    return remedy(tr("Was it put together wrongly?"),
                  tr("If it was ever taken apart, half of all ways to put it together can never be solved."),
                  column({row({tapped_board(std::move(marked), {90, 120}), flexible(text(cure, Font::label))},
                              {.gap = space::medium}),
                          button(tr("I have swapped them"),
                                 Action(command::CloseDialog{}).then(mine::Swap{pair.first, pair.second}))}));
}

Element way_on(const Frame& frame, const MyPuzzle& model, const Board& board) {
    const Board& goal = model.draft().goal();
    if (model.is_half_ordered())
        return big_button(frame, tr("Put the pieces in order"), mine::ArrangePieces{});
    if (board == goal) return big_button(frame, tr("Another puzzle"), mine::StartAgain{});
    if (is_solvable(board, goal))
        return big_button(frame, model.is_mending() ? tr("Carry on from here") : tr("Yes, solve it"),
                          mine::Solve{});
    // Translators: a button: why the puzzle cannot be solved.
    return big_button(frame, tr("Why not, and what to do"), command::OpenDialog{dialog::MyRemedies{}});
}

}  // namespace

PageParts check_page(const Frame& frame, const MyPuzzle& model, bool has_camera) {
    const Board board = model.draft().board().value();
    const Board& goal = model.draft().goal();
    const bool can_be_solved = is_solvable(board, goal);

    TappedBoard tapped = board_of_draft(model, board);
    tapped.picked = model.picked();
    tapped.tap = sending<mine::TapCell>;
    tapped.doubtful = model.unsure();
    if (const auto& pair = model.likeliest_misreading(); pair && !can_be_solved && !model.doubts_the_goal())
        tapped.doubtful.insert(tapped.doubtful.end(), {pair->first, pair->second});
    Element stage = tapped_board(std::move(tapped));
    if (model.photo()) stage = photo_and_board(what_was_seen(*model.photo()), stage);

    const Action new_picture =
        has_camera ? Action(command::TakePhoto{}) : Action(command::ChooseFile{FileKind::picture});
    const Element picture =
        model.is_reading()
            // Translators: a button that stops the reading of a picture. Room is tight.
            ? announced(small_button(tr("Reading… Cancel"), command::GoBack{}))
            : small_button(model.photo() ? tr("New picture") : tr("Use a picture"), new_picture);
    // Translators: a button that shows the finished picture. Room is tight.
    const Element first = model.is_picture() ? small_button(tr("How it should end"), mine::ArrangePieces{})
                                             : goal_button(model);
    const bool is_solved = board == goal && !model.is_half_ordered();
    // Translators: "it" is the board on the screen, and "yours" the real puzzle.
    const std::string title =
        model.is_mending() && !model.photo() ? tr("Make it like yours") : tr("Is this your puzzle?");
    return {
        .heading = is_solved ? page_heading(tr("Solved!"))
                             : page_heading(title, small_button(tr("Another puzzle"), mine::StartAgain{},
                                                                Look::quiet)),
        .stage = stage,
        .below = column({steady_text(frame, verdict_text(model, board), 2, can_be_solved ? Ink() : Ink::bad),
                         row({flexible(first).grow(3), flexible(picture).grow(2)},
                             {.gap = space::tiny, .down = Place::stretch})}),
        .footer = row(
            {model.is_mending() ? big_button(frame, tr("Cancel"), command::GoBack{}, Look::plain) : Element(),
             flexible(way_on(frame, model, board))},
            {.down = Place::stretch})};
}

DialogView view_of(const dialog::MyRemedies& /*state*/, const Session& session) {
    constexpr float width = 460;
    const auto& model = session.get<MyPuzzle>();
    const std::optional<Board> board = model.draft().board();
    const std::string title = tr("Why it cannot be solved");
    if (!board || is_solvable(*board, model.draft().goal()))
        // Translators: under "Why it cannot be solved": the puzzle can now be solved.
        return {title, width, text(tr("Now it can be."))};
    Elements remedies{misreading_remedy(model), goal_remedy(model, *board), lifting_remedy(model, *board)};
    if (model.doubts_the_goal()) std::swap(remedies[0], remedies[1]);
    return {title, width, column(std::move(remedies), {.gap = space::large})};
}

}  // namespace tilewise::ui
