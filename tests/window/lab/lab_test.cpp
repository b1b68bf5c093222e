#include <cmath>

#include <gtest/gtest.h>

#include "game/model/lab/exports.h"
#include "game/ui/tree/tree_camera.h"
#include "solver/puzzle/scramble.h"
#include "tests/window/sights.h"

namespace tilewise {
namespace {

constexpr const char* any_board = "1 2 3/4 5 6/7 0 8";

void await_record(Player& player) {
    player.until([&] { return player.session.lab().stage() == Lab::Stage::recorded; });
}

void study_exercise(Player& player, std::uint64_t step, std::string_view strategy = "astar") {
    player.apply(command::StudyPuzzle{player.session.lab().puzzle(), method_of(strategy)});
    await_record(player);
    player.apply(command::lab::GoTo{step});
    player.settle();
}

/// A record of 20×20 that a small memory limit soon ends.
void study_largest(Player& player) {
    Random random(1);
    const Board goal = standard_goal({20, 20});
    Method method = method_of("astar");
    method.memory_limit_mb = 16;
    player.apply(command::StudyPuzzle{{uniform_scramble(goal, random), goal, "Large"}, method});
    await_record(player);
}

void study_unsolvable(Player& player) {
    player.apply(
        command::StudyPuzzle{{board_of("283164705"), standard_goal({3, 3}), "Wrong goal"}, method_of("bfs")});
}

/// A camera that does not ease is at rest after one frame.
void hold_still(Player& player) {
    Settings settings = player.session.play().settings();
    settings.reduced_motion = true;
    player.apply(command::SetSettings{settings});
}

Sight lab_sight(const std::string& name, const std::function<void(Player&)>& bring_about) {
    return sight_of("lab_" + name, any_board, [=](Player& player) {
        hold_still(player);
        bring_about(player);
    });
}

Sight panel_sight(const std::string& name, LabPanel panel) {
    return lab_sight(name, [=](Player& player) {
        study_exercise(player, 30, "bfs");
        player.apply(command::lab::Unfold{panel});
    });
}

Sight report_sight(const std::string& name, std::string_view strategy, std::uint64_t step) {
    return lab_sight(name, [=](Player& player) {
        study_exercise(player, step, strategy);
        player.apply(command::OpenDialog{dialog::LabReport{}});
    });
}

class LabScreenTest : public testing::Test {
protected:
    LabScreenTest() {
        hold_still(player);
        study_exercise(player, 0);
    }

    /// From the first node that was examined to the second, in pixels.
    int first_edge_height() const { return player.place_of("#2").y - player.place_of("#1").y; }

    Player player{board_of(any_board)};
    const Lab& lab = player.session.lab();
};

TEST_F(LabScreenTest, StepsByItsButtonsAndKeysAndPlaysItsSolution) {
    for (const SDL_Point size : {SDL_Point{1280, 800}, SDL_Point{360, 640}, SDL_Point{640, 360}}) {
        player.resize(size.x, size.y);
        player.key(SDLK_HOME);
        for (int press = 0; press < 5; ++press) player.click("Step");
        player.click("Back");
        EXPECT_TRUE(player.shows("Generated 10"));
        EXPECT_TRUE(player.shows("#4 had the least f (5)"));
        player.key(SDLK_LEFT);
        EXPECT_EQ(lab.counts().examined, 3U);
        player.click("Reset");
        EXPECT_EQ(lab.counts().examined, 0U);
    }
    player.click("End");
    player.click("Report");
    EXPECT_TRUE(player.shows("Proven shortest."));
    player.click("Play the solution");
    EXPECT_EQ(player.session.screen(), "play");
    EXPECT_EQ(player.session.play().playback()->length(), 5);
}

TEST_F(LabScreenTest, AReportThatListsTheShortestSolutionsSaysWhetherItsOwnIsOne) {
    for (const auto& [board, verdict] :
         {std::pair("813402765", "Not the shortest: this has 36 moves, and the shortest has 14."),
          std::pair("413726580",
                    "It is the shortest, though this search shows only that it takes at least 6.")}) {
        player.apply(command::StudyPuzzle{{board_of(board), standard_goal({3, 3}), "Own"},
                                          method_of("greedy", "manhattan")});
        await_record(player);
        player.apply(command::lab::GoToEnd{});
        player.apply(command::OpenDialog{dialog::LabReport{}});
        player.until([&] { return player.shows("This board has"); });
        EXPECT_TRUE(player.shows(verdict)) << board;
        EXPECT_FALSE(player.shows("Not proven")) << board;
        const bool is_shortest = std::string_view(verdict).starts_with("It is");
        EXPECT_TRUE(
            report_export(lab).content().ends_with(is_shortest ? "a shortest one.\n" : "a longer one.\n"));
        player.click("Close");
    }
}

TEST_F(LabScreenTest, GoesToATypedStepAndExportsItsTree) {
    player.click("Step number");
    player.type("4");
    EXPECT_EQ(lab.counts().examined, 4U);
    player.click("Export…");
    player.click("DOT");
    player.until([&] { return player.shows("Saved as"); });
    EXPECT_TRUE(std::filesystem::exists(player.folder.path() / "tree.dot"));
    EXPECT_EQ(lab.counts().examined, 4U);
}

TEST_F(LabScreenTest, ANodeIsPickedInAListOrInTheTreeAndPlayed) {
    player.apply(command::lab::GoTo{4});
    player.click("CLOSED 2");
    EXPECT_TRUE(player.shows("The blank's path from the start: U"));
    player.key(SDLK_ESCAPE);
    EXPECT_EQ(lab.picked(), no_node);
    player.settle();
    const SDL_Point word = player.place_of("start");
    player.tap({word.x - 20, word.y + 40});
    EXPECT_EQ(lab.picked(), 0U);
    player.click("Play this board");
    EXPECT_EQ(player.session.play().game().board(), lab.puzzle().start);
}

TEST_F(LabScreenTest, APhoneUnfoldsWhatItHasNoRoomFor) {
    player.resize(360, 640);
    player.click("Rules");
    EXPECT_TRUE(player.shows("What A* does"));
    player.click("Rules");
    EXPECT_FALSE(player.shows("What A* does"));
    player.click("Lists");
    EXPECT_NE(player.find("OPEN 1"), nullptr);
    player.click("More");
    EXPECT_NE(player.find("Export…"), nullptr);
    player.click("Setup");
    player.click("Strategy");
    EXPECT_TRUE(player.session.dialogs().is_on_top<dialog::Strategy>());
}

TEST_F(LabScreenTest, OneFingerPansTheTreeAndTwoPinchIt) {
    player.resize(360, 640);
    player.apply(command::SetSettings{{.reduced_motion = true}});  // or the camera would still be on its way
    study_exercise(player, 2, "bfs");
    const SDL_Point at = player.place_of("Tree");
    const auto spread_fingers = [&] {
        player.finger(SDL_FINGERDOWN, {at.x - 40, at.y}, 1);
        player.finger(SDL_FINGERDOWN, {at.x + 40, at.y}, 2);
        player.finger(SDL_FINGERMOTION, {at.x - 50, at.y}, 1);
        player.finger(SDL_FINGERMOTION, {at.x + 50, at.y}, 2);
        player.finger(SDL_FINGERUP, {at.x - 50, at.y}, 1);
        player.finger(SDL_FINGERUP, {at.x + 50, at.y}, 2);
        player.settle();
    };
    const auto rect_of = [&](const char* label) { return player.find(label)->rect; };
    spread_fingers();  // until then the rows are stretched to fill the view
    const float before = rect_of("#2").y - rect_of("#1").y;
    spread_fingers();
    EXPECT_NEAR(rect_of("#2").y - rect_of("#1").y, 1.25 * before, 3);
    EXPECT_EQ(lab.picked(), no_node);

    const float root_before = rect_of("#1").y;
    player.stroke({at, {at.x, at.y - 10}});
    EXPECT_NEAR(rect_of("#1").y, root_before - 10, 1);
}

TEST_F(LabScreenTest, AnUnsolvableBoardIsMendedInTheLab) {
    study_unsolvable(player);
    EXPECT_FALSE(player.find("Step")->is_enabled);
    player.click(mending_text(lab.puzzle()));
    await_record(player);
    EXPECT_EQ(player.session.screen(), "lab");
}

TEST(TreeCamera, FollowsANodeWithItsChildrenWhereBothFit) {
    const Board start = board_of("283164705");
    const Trace trace(start, spiral_goal({3, 3}), method_of("dfs"), {});
    const TreeLayout layout(trace, trace.nodes_at(trace.last_step()));
    constexpr double at_once = 10;
    for (const float height : {120.0F, 210.0F, 260.0F, 400.0F, 900.0F}) {
        ui::TreeCamera camera;
        camera.frame({0, 0, 400, height}, layout, start.size());
        for (const double row : {0, 1, 2, 3, 50, 51, 20, 19}) {
            camera.ease({3, row, true}, at_once);
            const float rows_to_show = height >= 2 * camera.spacing().y ? 2 : 1;
            const float top = camera.place(3, row - 0.5).y;
            EXPECT_GT(top, -1) << height << ", " << row;
            EXPECT_LT(top + rows_to_show * camera.spacing().y, height + 1) << height << ", " << row;
        }
    }
}

TEST(TreeCamera, StaysFiniteInAnyView) {
    const Board start = board_of("283164705");
    const Trace trace(start, spiral_goal({3, 3}), method_of("dfs"), {});
    const TreeLayout layout(trace, trace.nodes_at(trace.last_step()));
    for (const float side : {-50.0F, 0.0F, 0.01F, 1.0F, 31.0F, 32.0F, 33.0F, 1e5F}) {
        ui::TreeCamera camera;
        camera.frame({0, 0, side, side}, layout, start.size());
        camera.ease({3, 100}, 1);
        camera.zoom_by(1e-9, {});
        camera.pan({1e6F, -1e6F});
        EXPECT_GT(camera.spacing().y, 0) << side;
        EXPECT_TRUE(std::isfinite(camera.row_at(0) + camera.column_at(0))) << side;
    }
}

}  // namespace

std::vector<Sight> lab_sights() {
    return {lab_sight("step", [](Player& player) { study_exercise(player, 4); }),
            lab_sight("new_round", [](Player& player) { study_exercise(player, 0, "idastar"); }),
            lab_sight("deep", [](Player& player) { study_exercise(player, 3000, "dfs"); }),
            lab_sight("two_ends",
                      [](Player& player) { study_exercise(player, Runner::to_the_end, "bidirectional"); }),
            lab_sight("picked",
                      [](Player& player) {
                          study_exercise(player, 3000, "dfs");
                          player.apply(command::lab::Pick{player.session.lab().moment()->current()});
                      }),
            lab_sight("largest",
                      [](Player& player) {
                          study_largest(player);
                          player.apply(command::lab::GoToEnd{});
                          player.until([&] { return player.session.lab().is_at_end(); });
                      }),
            lab_sight("unsolvable", study_unsolvable),
            panel_sight("setup", LabPanel::setup),
            panel_sight("rules", LabPanel::rules),
            panel_sight("lists", LabPanel::lists),
            panel_sight("timeline", LabPanel::timeline),
            report_sight("report", "astar", Runner::to_the_end),
            report_sight("long_report", "dfs", Runner::to_the_end),
            report_sight("export", "astar", 3)};
}

}  // namespace tilewise
