#include "game/model/core/coach.h"

#include <span>

#include <gtest/gtest.h>

#include "tests/game/table.h"

namespace tilewise {
namespace {

TEST(Coach, GivesTheAimThenTheRouteThenTheMove) {
    Coach coach(board_of("1 5 4/6 7 8/0 2 3"), standard_goal({3, 3}));
    EXPECT_EQ(coach.words().aim, "Bring 2 to the corner");
    EXPECT_TRUE(coach.route().empty());
    coach.help_more();
    EXPECT_EQ(coach.route().front(), 7);
    EXPECT_EQ(coach.route().back(), 2);
    EXPECT_FALSE(coach.move());
    coach.help_more();
    EXPECT_TRUE(coach.move());
}

TEST(Coach, WarnsOnlyWhenAMoveBreaksFinishedWork) {
    const Board board = board_of("1 2 3/0 8 5/4 7 6");
    Coach coach(board, standard_goal({3, 3}));
    coach.follow(board.after(Move::up));
    EXPECT_TRUE(coach.warning().starts_with("That moved 1, which was finished.")) << coach.warning();
    coach.follow(board);
    EXPECT_EQ(coach.warning(), "");
    coach.follow(board.after(Move::right));
    EXPECT_EQ(coach.warning(), "");
}

}  // namespace
}  // namespace tilewise
