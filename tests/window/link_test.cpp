#include "game/model/links/link.h"

#include <gmock/gmock.h>

#include "game/app/flags.h"
#include "game/app/program.h"
#include "game/model/screen/reading_links.h"
#include "tests/window/player.h"

namespace tilewise {
namespace {

using testing::HasSubstr;

Expected<Destination> read_link(const std::string& link) {
    return tilewise::read_link(link, ui::screen_kinds());
}

class Links : public testing::Test {
protected:
    void open(const std::string& link) { player_.apply(command::TakeText{link}); }

    Player player_{board_of("1 2/0 3")};
    const TestSession& session_ = player_.session;
};

/// Each is as the game writes it. These are a released format, so none may ever be taken out or changed.
TEST_F(Links, OfEveryScreenOpenAndAreWrittenBackTheSame) {
    for (const std::string link :
         {"#board=1,2,3/4,5,6/0,7,8&goal=standard", "#daily=2026-12-26",
          "#board=1,0/3,2&goal=3,1/"
          "0,2&strategy=weighted-astar&heuristic=misplaced&weight=1.5&order=LRUD&ties=older",
          "#screen=learn", "#screen=learn&lesson=solving-1-sliding&step=2",
          "#board=8,6,7/2,5,4/3,0,1&goal=standard&screen=lab&strategy=astar&heuristic=manhattan&step=7",
          "#board=2,8,3/1,6,4/7,0,5&goal=spiral&screen=compare&strategies=bfs,beam:nilsson&beam-width=3",
          "#screen=experiment&size=4x4&count=5&up-to=12&seed=9&strategies=astar:manhattan",
          "#screen=heat-map&goal=spiral&heuristic=nilsson", "#screen=records",
          "#board=1,2,3/4,5,6/0,7,8&goal=standard&screen=review&moves=UDR2&times=0,250,1000,80&step=3"}) {
        open("https://example.org/a/index.html" + link);
        player_.until([&] { return session_.link() == link; });
        ASSERT_EQ(session_.link(), link);
    }
}

/// With those above, they use every key. None may ever be taken out or changed.
TEST_F(Links, OfEveryOtherKindStillOpen) {
    for (const char* link :
         {"#daily", "#size=5x3&seed=7&goal=blank-first", "#board=1,2,3/4,5,6/0,7,8&beat=4&picture=owl",
          "#board=1,2,3/4,5,6/0,7,8&screen=side-by-side&strategies=astar:manhattan,bfs&right-order=LRUD",
          "#board=1,2,3/4,5,6/0,7,8&screen=homework&strategy=ucs&goal-test=generated&repeats=drop&cost=tile",
          "#screen=formula&strategy=astar&heuristic=manhattan%2Bmisplaced",
          "#screen=worksheets&examined=8-12&count=3&seed=1",
          "#screen=lab&strategy=bounded-dfs&depth-limit=6&projector",
          "#size=6x6&strategy=learned-beam&beam-width=50", "#fullscreen"}) {
        const Expected<Destination> place = read_link(link);
        EXPECT_TRUE(place) << link << ": " << place.error();
    }
    EXPECT_EQ(read_link_flags("#kiosk&idle-seconds=30").value().kiosk.idle_seconds, 30);
}

TEST_F(Links, TakeEveryOptionOfASearchForEitherSide) {
    open(
        "#screen=side-by-side&strategy=bfs&order=LRUD&right-strategy=weighted-astar&right-heuristic=sum(dx+"
        "dy)&right-weight=3");
    const std::array<Method, 2> methods = session_.side_by_side().methods();
    EXPECT_EQ(methods[0].strategy->id, "bfs");
    EXPECT_EQ(to_text(methods[0].parameters.order), "LRUD");
    EXPECT_EQ(methods[1].strategy->id, "weighted-astar");
    EXPECT_EQ(methods[1].heuristic->id, "sum(dx+dy)");
    EXPECT_EQ(methods[1].parameters, (Parameters{.weight = 3}));

    const std::string link = session_.link();
    open("#screen=side-by-side&strategies=dfs,dfs");
    open(link);
    EXPECT_EQ(session_.side_by_side().methods(), methods);
}

TEST_F(Links, ASlipInAKiosksNeverOpensTheGame) {
    const auto started = start_from_link(player_.host(), "#kiosk&idle-second=30", std::nullopt);
    ASSERT_FALSE(started);
    EXPECT_THAT(started.error(), HasSubstr("idle-second is not for a kiosk"));
}

TEST_F(Links, ARepeatedKeyCountsOnce) {
    std::string link = "#";
    while (link.size() < 980'000) link += "seed=1&";
    EXPECT_EQ(fields_of_link(link + "seed=2").value(), (LinkFields{{"seed", "2"}}));
    EXPECT_EQ(read_link(link + "seed=2").value().seed, 2U);
}

TEST_F(Links, AnyBoardAndGoalComeBackWhole) {
    Random random(1);
    for (int trial = 0; trial < 200; ++trial) {
        const Size size{2 + random.below(19), 2 + random.below(19)};
        const Puzzle puzzle{any_board(size, random), any_board(size, random)};
        const Puzzle read = read_link(link_to({.puzzle = puzzle}, "")).value().puzzle.value();
        ASSERT_EQ(read.start, puzzle.start);
        ASSERT_EQ(read.goal, puzzle.goal);
    }
}

TEST_F(Links, AreReadAsChatsAndBrowsersLeaveThem) {
    for (const char* link :
         {" #board=1%2C2%2F0%2C3\n", "tilewise.html#board=1+2/0+3&", "#&board=1%202/0%203"})
        EXPECT_EQ(read_link(link).value().puzzle->start, board_of("1 2/0 3")) << link;
    for (const char* text : {"1 2/0 3 #first", "# boards", "#boards\n1 2/0 3", "1 2\n# 3", "#,1/2,3"})
        EXPECT_FALSE(is_link(text)) << text;
}

TEST_F(Links, ABadOneSaysWhyAndNeverReadsAFile) {
    const std::string file = player_.folder.write("board", "1 2/0 3");
    const std::vector<std::pair<std::string, std::string>> faults{
        {"#board=" + file, "board: "},
        {"#goal=" + file, "goal: "},
        {"#picture=" + file, "not one of Tilewise's own pictures"},
        {"#config=" + file, "no key called \"config\""},
        {"#screen=lab&memory-limit=99999", "a link cannot set this"},
        {"#help", "no key called \"help\""},
        {"#board=", "board has no value"},
        {"#board=--kiosk", "board: "},
        {"#daily=2026-02-30", "is not a date"},
        {"#screen=lab&strategy=auto", "has no tree"},
        {"#screen=review", "needs moves"},
        {"#board=1,2/0,3&moves=L", "moves: "},
        {"#board=1,2/0,3&moves=R&times=1,2", "2 times for 1 move"},
        {"#size=5x5&heuristic=pdb&strategy=astar", "5"},
        {"#kiosk", "must be started with it"},
        {"#moves=" + std::string(longest_link, 'U'), "longer than"}};
    for (const auto& [link, cause] : faults) {
        const Expected<Destination> read = read_link(link);
        ASSERT_FALSE(read) << link;
        EXPECT_THAT(read.error(), HasSubstr(cause));
    }
    EXPECT_FALSE(read_link_flags("#kiosk&config=" + file));
    open("#step=-1");
    EXPECT_TRUE(player_.shows("That link cannot be opened: step: "));
    open("#lesson=%25s");
    player_.until([&] { return player_.shows("There is no lesson called \"%s\"."); });
}

TEST_F(Links, OneThatIsOpenedAgainTakesUpItsGame) {
    const std::string link = "#board=8,6,7/2,5,4/3,0,1";
    open(link);
    player_.apply(command::Slide{Move::up});
    open("#size=4x4");
    open(link);
    EXPECT_EQ(session_.play().game().move_count(), 1);
}

TEST_F(Links, AReplayKeepsItsPace) {
    open("#board=1,2,3/4,5,6/0,7,8&moves=UDRR&times=50000,0,20000,90000");
    const Playback& playback = session_.reviewer()->playback();
    for (const auto& [seconds, position] : {std::pair(40, 0), {15, 2}, {20, 3}, {70, 3}, {20, 4}}) {
        player_.session.update(seconds);
        EXPECT_EQ(playback.position(), position);
    }
}

TEST_F(Links, BeginWithTheAddressInTheSettings) {
    player_.click("Settings");
    player_.click("The address that copied links begin with");
    player_.type("https://example.org/p/#old");
    player_.click("Close");
    player_.click("Copy, paste");
    player_.click("Copy: A link to this screen");
    EXPECT_EQ(player_.host().clipboard_text(), "https://example.org/p/#board=1,2/0,3&goal=standard");
}

}  // namespace
}  // namespace tilewise
