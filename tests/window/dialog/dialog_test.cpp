#include <gtest/gtest.h>

#include "solver/pictures/codecs/picture_file.h"
#include "solver/puzzle/notation.h"
#include "solver/puzzle/scramble.h"
#include "tests/window/picture_files.h"
#include "tests/window/sights.h"

namespace tilewise {
namespace {

const std::string some_board = "8 6 7/2 5 4/3 0 1";

Sight sight_of_dialog(const std::string& name, const Dialog& dialog) {
    return sight_of("dialog_" + name, some_board,
                    [dialog](Player& player) { player.apply(command::OpenDialog{dialog}); });
}

MethodChoice choice_of_all_options() {
    MethodChoice choice{MethodOwner::race, {}, {3, 3}};
    for (const StrategyInfo& strategy : strategies()) choice.shared.push_back(&strategy);
    return choice;
}

void paste(Player& player, const std::string& text) {
    player.host().set_clipboard_text(text);
    player.key(SDLK_v, KMOD_LCTRL);
}

template <typename Kind>
void wait_for_dialog(Player& player) {
    player.until([&] { return player.session.dialogs().is_on_top<Kind>(); });
}

/// Leaves Game 1, Game 2 and Game 3, after so many moves.
void leave_three_games(Player& player) {
    const Moves moves{Move::left, Move::up, Move::left};
    for (int count = 1; count <= 3; ++count) {
        player.apply(command::Open{{board_of("123456870"), board_of("213456780"),
                                    Origin(Origin::Kind::named, fmt::format("Game {}", count))}});
        for (const Move move : std::span(moves).first(count)) player.apply(command::Slide{move});
    }
    player.apply(command::NewGame{});
    player.until([&] { return player.session.play().left_games().size() == 3; });
}

class InDialogs : public testing::Test {
protected:
    void open(const Dialog& dialog) { player_.apply(command::OpenDialog{dialog}); }
    const Play& play() const { return player_.session.play(); }
    const Editor& editor() const { return player_.session.dialogs().on_top<dialog::EditBoard>()->editor; }

    Player player_{board_of(some_board)};
};

TEST_F(InDialogs, AnyUnfinishedGameCanBeTakenUp) {
    leave_three_games(player_);
    open(dialog::NewGame{});
    player_.click("Unfinished games…");
    EXPECT_TRUE(player_.shows("3×3 · 2 moves"));
    player_.click("3. Game 1");
    EXPECT_EQ(play().game().puzzle().origin.text(), "Game 1");
    EXPECT_EQ(play().game().move_count(), 1);
    EXPECT_EQ(player_.session.dialogs().top(), nullptr);
}

TEST_F(InDialogs, ChoosingAPictureUnderNewKeepsTheOtherChoices) {
    open(dialog::NewGame{});
    for (const char* label : {"Medium", "Picture…", "Reef", "5×5"}) player_.click(label);
    EXPECT_EQ(play().settings().picture, "reef");
    EXPECT_EQ(play().game().goal(), standard_goal({5, 5}));
    EXPECT_EQ(play().game().puzzle().level, Level::medium);
    EXPECT_EQ(player_.session.dialogs().top(), nullptr);
}

TEST_F(InDialogs, SoDoesPickingOnesOwnPictureInAnyScript) {
    player_.folder.write("صورة ł.png", picture_files::png_of(picture_files::quarters(40, 20)));
    open(dialog::NewGame{});
    for (const char* label : {"Easy", "Picture…", "Your own picture…"}) player_.click(label);
    player_.until([&] { return player_.find("صورة ł.png") != nullptr; });
    EXPECT_EQ(player_.app().text_setter().take_missing(), std::nullopt);
    player_.click("صورة ł.png");
    wait_for_dialog<dialog::CutPicture>(player_);
    player_.click("Use it");
    wait_for_dialog<dialog::NewGame>(player_);
    EXPECT_EQ(player_.find("Picture…")->value, "Your picture");
    player_.click("4×4");
    EXPECT_EQ(read_picture(play().settings().picture, 100).value().width, 20);
    EXPECT_EQ(play().game().puzzle().level, Level::easy);
}

TEST_F(InDialogs, YourOwnBoardHasTheSizeThatWasChosenAndItsSteppersStayPut) {
    for (const SDL_Point window : {SDL_Point{360, 640}, SDL_Point{1280, 800}}) {
        player_.resize(window.x, window.y);
        open(dialog::CustomGame{});
        for (const char* label : {"4×4", "Your own board"}) player_.click(label);
        EXPECT_EQ(editor().puzzle().start.size(), (Size{4, 4}));
        const ui::Rect place = player_.find("Raise width")->rect;
        for (const char* label : {"Raise width", "Raise width", "Lower height", "Lower height", "Shuffle"}) {
            player_.click(label);
            // Digits differ in width in some versions of the typeface.
            EXPECT_NEAR(player_.find("Raise width")->rect.x, place.x, 0.5) << label;
            EXPECT_EQ(player_.find("Raise width")->rect.y, place.y) << label;
        }
    }
}

TEST_F(InDialogs, ASteppersNumberIsTyped) {
    open(dialog::CustomGame{});
    for (const auto& [typed, width] :
         {std::pair("12", 12), std::pair("99", max_side), std::pair("x", max_side)}) {
        player_.click("Hard");
        player_.click("width");
        player_.type(typed);
        EXPECT_EQ(player_.session.dialogs().on_top<dialog::CustomGame>()->deal.size.width, width);
    }
}

TEST_F(InDialogs, AFolderThatIsNotThereYetGivesWayToOneThatIs) {
    player_.folder.write("boards.txt", some_board);
    open(dialog::PickFile{FileKind::boards, player_.folder.path() / "Documents/Tilewise", true});
    player_.until([&] { return player_.find("boards.txt") != nullptr; });
}

TEST_F(InDialogs, AnExactDistanceIsHeldToWhatTheSizeOffers) {
    open(dialog::CustomGame{{.size = {2, 2}, .shuffle = Shuffle::distance, .distance = 50}});
    player_.until([&] { return player_.find("Start")->is_enabled; });
    player_.click("Start");
    player_.until([&] { return play().game().puzzle().origin.text() == "Exactly 6 moves out"; });
}

TEST_F(InDialogs, ABoardIsTypedInTheEditorWithoutWorkingTheGamesKeys) {
    open(dialog::EditBoard{Editor(play().game().board(), play().game().goal())});
    player_.click("Start as text");
    EXPECT_TRUE(SDL_IsTextInputActive());
    player_.key(SDLK_a, KMOD_LCTRL);
    player_.type("4 1 2/5 0 33");
    EXPECT_TRUE(editor().has_fault());
    player_.key(SDLK_BACKSPACE);
    player_.key(SDLK_n);
    EXPECT_EQ(editor().puzzle().start, board_of("4 1 2/5 0 3"));
    player_.click("Play");
    EXPECT_EQ(play().game().board(), board_of("4 1 2/5 0 3"));
    EXPECT_FALSE(SDL_IsTextInputActive());
}

TEST_F(InDialogs, TwoTapsSwapTilesAndTheOfferedSwapMendsThat) {
    open(dialog::EditBoard{Editor(play().game().board(), play().game().goal())});
    player_.click("8");
    player_.click("6");
    EXPECT_EQ(editor().puzzle().start, board_of("6 8 7/2 5 4/3 0 1"));
    EXPECT_NE(player_.find("Play anyway"), nullptr);
    player_.click(mending_text(editor().puzzle()));
    EXPECT_TRUE(editor().is_solvable());
}

TEST_F(InDialogs, OptionsAddUpAndReachTheirOwner) {
    open(dialog::Options{{MethodOwner::play, {.strategy = find_strategy("beam")}, {3, 3}}});
    for (const char* label : {"Raise Beam width", "Raise Beam width", "Lower Memory limit"})
        player_.click(label);
    EXPECT_EQ(play().advisor().method().parameters.beam_width, 5000);
    EXPECT_EQ(play().advisor().method().memory_limit_mb, 512);
}

TEST_F(InDialogs, PastedMovesAreReadFromTheBoardThatTheyArePlayedOn) {
    player_.apply(command::ToggleSolve{});
    player_.until([&] { return play().game().move_count() > 0; });
    paste(player_, "UD");
    wait_for_dialog<dialog::PastedMoves>(player_);
    EXPECT_FALSE(play().playback()->is_playing());
}

TEST_F(InDialogs, AClipboardThatGivesNothingIsNotCalledABadBoard) {
    paste(player_, "");
    player_.until([&] { return player_.shows("more than 1 MB"); });
}

TEST_F(InDialogs, ALongListScrollsByWheelKeysAndFingerOnAPhone) {
    player_.resize(360, 640);
    std::string boards;
    for (int line = 0; line < 500; ++line) boards += line == 20 ? "1 2 3/4 5 6/0 7 8\n" : "1 2/0 3\n";
    paste(player_, boards);
    wait_for_dialog<dialog::ListOfBoards>(player_);
    const SDL_Point first = player_.place_of("Board 1, line 1");
    const SDL_Point third = player_.place_of("Board 3, line 3");
    player_.stroke({third, {first.x, first.y + 20}, first});
    ASSERT_NE(player_.session.dialogs().top(), nullptr) << "a drag is no click";
    EXPECT_EQ(player_.find("Board 1, line 1"), nullptr);
    for (int page = 0; page < 200; ++page) player_.key(SDLK_PAGEDOWN);
    EXPECT_NE(player_.find("Board 500, line 500"), nullptr);
    for (int notch = 0; notch < 900 && player_.find("Board 21, line 21") == nullptr; ++notch) {
        player_.point(third);
        player_.send({.wheel = {.type = SDL_MOUSEWHEEL, .preciseY = 1}});
    }
    player_.click("Board 21, line 21");
    EXPECT_EQ(play().game().board(), board_of("1 2 3/4 5 6/0 7 8"));
}

TEST_F(InDialogs, TheKeyboardReachesAControlThatIsScrolledAway) {
    player_.resize(360, 640);
    open(dialog::Strategy{{MethodOwner::play, {}, {3, 3}}});
    player_.key(SDLK_TAB);
    player_.settle();
    for (std::size_t press = 0; press < 2 * strategies().size(); ++press) {
        player_.key(SDLK_DOWN);
        player_.settle();
    }
    const ui::FrameRecord::Item* const last = player_.find(find_strategy("bounded-dfs")->label);
    EXPECT_TRUE(last->is_focused);
    EXPECT_TRUE(last->clip.contains(last->rect.centre()));
    player_.key(SDLK_RETURN);
    player_.settle();
    EXPECT_EQ(play().advisor().method().strategy, find_strategy("bounded-dfs"));
}

TEST_F(InDialogs, APhoneReachesTheTabsAndTheSettingsByItsMenu) {
    player_.resize(360, 640);
    for (const char* label : {"More", "Everything", "Close", "Menu", "Settings", "Light"})
        player_.click(label);
    EXPECT_FALSE(player_.shows("tables") || player_.shows("arrow keys"));
    for (const char* label : {"Close", "Lab"}) player_.click(label);
    EXPECT_EQ(play().help(), HelpLevel::everything);
    EXPECT_EQ(play().settings().theme, ThemeId::light);
    EXPECT_EQ(player_.session.screen(), "lab");
}

TEST_F(InDialogs, TwoNoticesAtOnceAreBothShown) {
    player_.session.apply(command::Notify{"The first."});
    player_.apply(command::Notify{"The second."});
    player_.settle();
    EXPECT_TRUE(player_.shows("The first.\nThe second."));
}

TEST_F(InDialogs, ANoticeLeavesTheWayOutInSight) {
    const std::string words = "This notice has words enough to reach from one side of a phone to the other.";
    player_.apply(command::PlayMoves{moves_of("U")});
    for (const Command& way_in :
         std::vector<Command>{command::ReviewGame{}, command::OpenDialog{dialog::Settings{}}}) {
        player_.apply(way_in);
        for (const SDL_Point size : {SDL_Point{360, 640}, SDL_Point{640, 360}, SDL_Point{1280, 800}}) {
            player_.resize(size.x, size.y);
            player_.settle();
            player_.apply(command::Notify{words});
            player_.settle();
            ASSERT_TRUE(player_.find(words) != nullptr && player_.find("Close") != nullptr);
            const ui::Rect bubble = player_.find(words)->rect.inset(-ui::space::large, -ui::space::medium);
            EXPECT_TRUE(bubble.within(player_.find("Close")->rect).is_empty())
                << player_.record().dialog << size.x;
        }
    }
}

}  // namespace

std::vector<Sight> dialog_sights() {
    const MethodChoice lab_choice{MethodOwner::lab, {.strategy = strategy_to_study()}, {5, 5}};
    Random random(1);
    const Board largest_goal = standard_goal({20, 20});
    Editor mistyped(board_of(some_board), standard_goal({3, 3}));
    mistyped.type(Editor::Side::start, "1 2 3/4 5 " + std::string(200, 'z'));
    return {
        sight_of_dialog("menu", dialog::Menu{}),
        sight_of_dialog("languages", dialog::Languages{}),
        sight_of_dialog("keys", dialog::Keys{}),
        sight_of_dialog("settings", dialog::Settings{}),
        sight_of_dialog("goal", dialog::Goal{}),
        sight_of_dialog("new_game", dialog::NewGame{}),
        sight_of("dialog_left_games", some_board,
                 [](Player& player) {
                     leave_three_games(player);
                     player.apply(command::OpenDialog{dialog::LeftGames{}});
                 }),
        sight_of("dialog_new_with_left_games", some_board,
                 [](Player& player) {
                     leave_three_games(player);
                     player.apply(command::OpenDialog{dialog::NewGame{}});
                 }),
        sight_of_dialog("choose_board", dialog::ChooseBoard{}),
        sight_of_dialog("strategy", dialog::Strategy{lab_choice}),
        sight_of_dialog("heuristic", dialog::Heuristic{lab_choice}),
        sight_of_dialog("options", dialog::Options{choice_of_all_options()}),
        sight_of_dialog("lineup", dialog::ChooseLineup{MethodOwner::race, {classic_strategies, 1}, {3, 3}}),
        sight_of_dialog("editor_unsolvable",
                        dialog::EditBoard{Editor(board_of("134802765"), standard_goal({3, 3}))}),
        sight_of_dialog("editor_mistyped", dialog::EditBoard{mistyped}),
        sight_of_dialog("editor_largest",
                        dialog::EditBoard{Editor(uniform_scramble(largest_goal, random), largest_goal)}),
        sight_of_dialog("pasted_moves", dialog::PastedMoves{"UUL"}),
        sight_of("dialog_new_walk", some_board,
                 [](Player& player) {
                     player.apply(command::Slide{Move::up});
                     player.apply(command::NewGame{});
                     player.apply(command::OpenDialog{
                         dialog::CustomGame{{.size = {20, 20}, .shuffle = Shuffle::walk}}});
                 }),
        sight_of("dialog_new_exact", some_board,
                 [](Player& player) {
                     player.apply(command::OpenDialog{dialog::CustomGame{{.shuffle = Shuffle::distance}}});
                     player.until([&] { return player.find("Raise distance") != nullptr; });
                 }),
        sight_of("dialog_picture", some_board,
                 [](Player& player) {
                     player.apply(command::OpenDialog{dialog::Picture{}});
                     player.apply(command::TryPicture{"no such picture.png"});
                     player.until([&] { return player.shows("no such picture"); });
                 }),
        sight_of("dialog_picture_file", some_board,
                 [](Player& player) {
                     player.folder.write(std::string(120, 'w') + ".png", "");
                     player.folder.write("חוף הים.jpg", "");
                     std::filesystem::create_directory(player.folder.path() / "Фотографии");
                     player.apply(command::ChooseFile{FileKind::picture});
                     player.until([&] { return player.shows("Фотографии"); });
                 }),
        sight_of(
            "dialog_list_of_boards", some_board,
            [](Player& player) {
                paste(
                    player,
                    "134802765\n1 2 3 4 5 6 7 8 8\n283164705\n123456708\n123456078\n123056478\n023156478\n");
                wait_for_dialog<dialog::ListOfBoards>(player);
            }),
        sight_of("dialog_clipboard", some_board,
                 [](Player& player) {
                     paste(player, "134802765\n283164705\n");
                     wait_for_dialog<dialog::ListOfBoards>(player);
                     player.apply(command::OpenDialog{dialog::Clipboard{}});
                     player.click("Find");
                     player.until([&] { return player.shows("31 moves"); });
                 }),
    };
}

}  // namespace tilewise
