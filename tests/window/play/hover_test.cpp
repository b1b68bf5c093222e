#include <gtest/gtest.h>

#include "game/ui/play/hover_sliding.h"
#include "solver/puzzle/notation.h"
#include "tests/window/player.h"

namespace tilewise {
namespace {

class Hovering : public testing::Test {
protected:
    Hovering() {
        player_.apply(command::SetSettings{{.hover_slides = true}});
        for (const char* const name : {"8", "6", "7", "2", "blank", "4", "5", "3", "1"})
            cells_.push_back(player_.place_of(name));
    }

    void cross(std::initializer_list<int> cells) {
        for (const int cell : cells) player_.point(cells_.at(cell));
    }
    const Game& game() const { return player_.session.play().game(); }
    std::string played() const { return to_text(game().played()); }

    Player player_{board_of("8 6 7/2 0 4/5 3 1")};
    std::vector<SDL_Point> cells_;
};

TEST_F(Hovering, TakesHoldOnTheBlankAndThenSlidesAtOnce) {
    cross({7, 6, 3});
    EXPECT_EQ(played(), "");
    cross({4, 5, 5, 2});
    EXPECT_EQ(played(), "RU");
}

TEST_F(Hovering, AnOvershootOfTheEdgeLosesNothing) {
    cross({4, 7});
    player_.point(player_.place_of("Redo"));
    cross({6, 3});
    EXPECT_EQ(played(), "DLU");
}

TEST_F(Hovering, ATripToAControlLeavesAnUntouchedGameUntouched) {
    const History before = game().history();
    cross({4, 3, 6});
    ASSERT_EQ(played(), "LD");
    player_.click("New");
    EXPECT_EQ(game().history(), before);
    EXPECT_TRUE(player_.session.dialogs().is_on_top<dialog::NewGame>());
}

TEST_F(Hovering, ARestOnAControlWithdrawsOnlyTheLastStroke) {
    cross({4, 1, 2, 5, 8});
    ASSERT_EQ(played(), "URDD");
    player_.point(player_.place_of("Solve"));
    player_.until([&] { return played() == "UR"; });
    EXPECT_EQ(game().history().moves_made, 2);
    cross({8, 5});
    EXPECT_EQ(played(), "UR");
}

TEST_F(Hovering, ATripToRedoKeepsTheRedoLine) {
    player_.key(SDLK_DOWN);
    player_.key(SDLK_z, KMOD_LCTRL);
    cross({4, 7});
    player_.click("Redo");
    EXPECT_EQ(played(), "U");
    EXPECT_EQ(game().history().moves_made, 1);
}

TEST_F(Hovering, LetsGoForADialogAndForANewGame) {
    cross({4});
    player_.key(SDLK_F1);
    cross({4, 5});
    player_.key(SDLK_ESCAPE);
    cross({5, 2, 1});
    EXPECT_EQ(played(), "");
    cross({4});
    player_.apply(command::Open{game().puzzle()});
    cross({5, 8, 7});
    EXPECT_EQ(played(), "");
}

TEST_F(Hovering, WhatAFingerDragsIsNeverWithdrawn) {
    player_.stroke({cells_[4], cells_[3], cells_[6], player_.place_of("New")});
    player_.tap(player_.place_of("New"));
    EXPECT_EQ(played(), "LD");
}

TEST(HoverSliding, ARestOnTheBoardEndsAStrokeAndOneBesideItDoesNot) {
    Board board = board_of("0 1 2/3 4 5/6 7 8");
    ui::HoverSliding hover;
    const auto point = [&](int cell) {
        return hover.take({ui::Pointer::Action::move, {ui::real(cell), 1}}, cell, board);
    };
    const auto begins_stroke = [&](int cell) {
        const ui::Response response = point(cell);
        board = board.after(board.run_to(cell));
        return response.commands.at(0).as<command::HoverCell>()->begins_stroke;
    };
    double now = 0;
    const auto rest = [&](bool is_on_a_control) {
        EXPECT_FALSE(hover.look(now, is_on_a_control));
        now += ui::HoverSliding::seconds_of_a_rest;
        return hover.look(now, is_on_a_control);
    };
    point(0);
    EXPECT_TRUE(begins_stroke(1));
    EXPECT_FALSE(begins_stroke(4));
    EXPECT_FALSE(rest(false));
    EXPECT_TRUE(begins_stroke(7));
    point(no_cell);
    EXPECT_FALSE(rest(false));
    hover.take({ui::Pointer::Action::move, {50, 50}}, no_cell, board);
    EXPECT_TRUE(rest(true));
}

}  // namespace
}  // namespace tilewise
