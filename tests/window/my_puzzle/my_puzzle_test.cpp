#include <fstream>

#include <gmock/gmock.h>

#include "tests/window/picture_files.h"
#include "tests/window/sights.h"

namespace tilewise {
namespace {

namespace mine = command::my_puzzle;
using Page = MyPuzzle::Page;

const std::string in_play = "1 2 3/4 5 6/0 7 8";
const std::string fifteen = "5 1 3 4/2 7 8 12/9 6 11 15/0 13 10 14";
const std::string impossible = "5 1 3 4/2 7 8 12/6 9 11 15/0 13 10 14";

const MyPuzzle& own(const Player& player) {
    return player.session.my_puzzle();
}

void open_own(Player& player) {
    player.apply(command::ShowScreen{"my-puzzle"});
}

void wait_for_route(Player& player) {
    player.until([&] { return own(player).route() != nullptr; });
    player.settle();
}

void paste_own(Player& player, const std::string& board) {
    open_own(player);
    player.apply(command::TakeText{board});
}

void follow_own(Player& player, const std::string& board) {
    paste_own(player, board);
    player.apply(mine::Solve{});
    wait_for_route(player);
}

/// In which the scanner sees this board; or none.
void drop_photo(Player& player, const std::string& board = "") {
    player.scan = [board](const auto&...) -> Expected<Scan> {
        if (board.empty()) return failure("no puzzle with numbers was found in this picture");
        return Scan{board_of(board), standard_goal(board_of(board).size()), Photo().corners, {8, 9}, {8, 9}};
    };
    const std::filesystem::path file = player.folder.path() / "photo.jpg";
    const auto colour_at = [](int x, int y) {
        return picture_files::Rgb{x * 255 / 400, y * 255 / 300, (x + y) % 200};
    };
    std::ofstream(file, std::ios::binary) << picture_files::jpeg_of({400, 300, colour_at});
    open_own(player);
    player.apply(command::OpenFile{file});
    player.until([&] { return !own(player).is_reading(); });
    player.settle();
}

void begin_arranging(Player& player) {
    drop_photo(player);
    player.click("A picture");
    player.click("Order them myself");
    player.until([&] { return player.shows("Where is the gap?"); });
}

void arrange_pieces(Player& player) {
    begin_arranging(player);
    player.click("Row 4, column 2");
    for (const char* piece : {"blank", "14", "blank", "15"}) player.click(piece);
}

/// The pad's key, as against the tile.
void tap_key(Player& player, std::string_view name) {
    for (const ui::FrameRecord::Item& item : player.record().items) {
        if (item.role != ui::Role::button || item.label != name) continue;
        ASSERT_EQ(item.visible(), item.rect) << name;
        return player.tap({static_cast<int>(item.rect.centre().x), static_cast<int>(item.rect.centre().y)});
    }
    FAIL() << name;
}

TEST(MyPuzzleScreen, SeventeenTapsOnAPhoneLeadToTheFirstInstructionAndNextToTheEnd) {
    Player player(board_of(in_play));
    player.resize(360, 640);
    player.settle();
    player.tap(player.place_of("My puzzle"));
    const Board board = board_of(fifteen);
    for (const Tile tile : board.tiles().first(15))
        tap_key(player, tile == blank_tile ? "Gap" : std::to_string(tile));
    player.tap(player.place_of("Yes, solve it"));
    wait_for_route(player);
    EXPECT_TRUE(player.shows("Push "));
    const SDL_Point next = player.place_of("Next");
    for (int tap = 0; tap < own(player).route()->length() + 3; ++tap) player.stroke({next});
    EXPECT_TRUE(player.shows("Solved!"));
    EXPECT_EQ(player.session.play().game().board(), board_of(in_play));
}

TEST(MyPuzzleScreen, AnImpossibleBoardIsGivenItsCausesInOrder) {
    Player player(board_of(in_play));
    drop_photo(player, impossible);
    EXPECT_TRUE(player.shows("6 and 9 may have been misread"));
    player.click("Why not, and what to do");
    EXPECT_LT(player.place_of("Swap those two here").y, player.place_of("Gap ends top left").y);
    EXPECT_LT(player.place_of("Gap ends top left").y, player.place_of("Was it put together wrongly?").y);
    player.click("Swap those two here");
    EXPECT_EQ(own(player).draft().board(), board_of(fifteen));
    EXPECT_NE(player.find("Yes, solve it"), nullptr);
}

TEST(MyPuzzleScreen, ACornerFollowsAFinger) {
    Player player(board_of(in_play));
    drop_photo(player);
    const SDL_Point from = player.place_of("Top left corner");
    player.stroke({from, {from.x + 10, from.y + 5}, {from.x + 40, from.y + 25}, {from.x + 40, from.y + 25}});
    EXPECT_NEAR(player.place_of("Top left corner").x, from.x + 40, 2);
    EXPECT_NEAR(player.place_of("Top left corner").y, from.y + 25, 2);
}

TEST(MyPuzzleScreen, PiecesThatArePutInOrderBecomeTheGoal) {
    Player player(board_of(in_play));
    arrange_pieces(player);
    player.click("That is the picture");
    const Draft right = own(player).draft();
    for (const bool is_put_back : {false, true}) {
        for (const char* label : {"How it should end", "1", "2", "That is the picture"}) player.click(label);
        EXPECT_EQ(own(player).draft() == right, is_put_back);
    }
    player.click("Yes, solve it");
    wait_for_route(player);
    EXPECT_TRUE(player.shows("Push 2 pieces left"));
}

TEST(MyPuzzleScreen, TheBoxForABoardTakesTypingAtOnce) {
    Player player(board_of(in_play));
    open_own(player);
    player.click("Type or paste");
    player.type("413/726/580");
    player.settle();
    EXPECT_TRUE(player.shows("That is a board of"));
}

TEST(MyPuzzleScreen, KeysGoOnAndBackAndMendingCanBeCalledOff) {
    Player player(board_of(in_play));
    follow_own(player, "8 6 7/2 5 4/3 0 1");
    for (const SDL_Keycode key : {SDLK_SPACE, SDLK_RIGHT, SDLK_RETURN, SDLK_LEFT}) {
        player.key(key);
        player.settle();
    }
    EXPECT_EQ(own(player).route()->position(), 2);
    for (const char* label : {"Mine looks different", "8", "1", "Cancel"}) player.click(label);
    EXPECT_EQ(own(player).page(), Page::follow);
    EXPECT_EQ(own(player).route()->position(), 2);
}

}  // namespace

std::vector<Sight> my_puzzle_sights() {
    const auto sight = [](const std::string& name, const std::function<void(Player&)>& bring_about) {
        return sight_of("my_puzzle_" + name, in_play, bring_about);
    };
    const auto with_dialog = [&](const std::string& name, const Dialog& dialog) {
        return sight(name, [dialog](Player& player) {
            drop_photo(player, impossible);
            player.apply(command::OpenDialog{dialog});
        });
    };
    return {sight("entry",
                  [](Player& player) {
                      open_own(player);
                      for (const Tile tile : {5, 1, 14, 11, 7, 3}) player.apply(mine::Put{tile});
                  }),
            sight("another",
                  [](Player& player) {
                      follow_own(player, fifteen);
                      player.click("Another puzzle");
                      player.apply(command::OpenFile{player.folder.path() / "gone.jpg"});
                      player.until([&] { return player.shows("Try another picture"); });
                  }),
            sight("large_entry",
                  [](Player& player) {
                      open_own(player);
                      player.apply(mine::Resize{{6, 6}});
                  }),
            sight("corners",
                  [](Player& player) {
                      drop_photo(player);
                      player.click("A picture");
                  }),
            sight("arranging", arrange_pieces),
            sight("check", [](Player& player) { drop_photo(player, fifteen); }),
            sight("mending",
                  [](Player& player) {
                      follow_own(player, fifteen);
                      for (const char* label : {"Mine looks different", "5", "1"}) player.click(label);
                  }),
            sight("picture_remedies",
                  [](Player& player) {
                      arrange_pieces(player);
                      for (const char* label : {"1", "2", "That is the picture", "Why not, and what to do"})
                          player.click(label);
                  }),
            sight("follow", [](Player& player) { follow_own(player, fifteen); }),
            sight("coach",
                  [](Player& player) {
                      follow_own(player, "8 6 7/2 5 4/3 0 1");
                      player.apply(mine::ChooseWay{Way::coach});
                      wait_for_route(player);
                      player.apply(mine::Step{9});
                  }),
            sight("steps",
                  [](Player& player) {
                      follow_own(player, "8 6 7/2 5 4/3 0 1");
                      player.click("All steps");
                  }),
            with_dialog("remedies", dialog::MyRemedies{}),
            with_dialog("size", dialog::MySize{}),
            with_dialog("goal", dialog::MyGoal{}),
            with_dialog("text", dialog::MyText{"1 2 3\n4 5 5\n7 8 0"})};
}

}  // namespace tilewise
