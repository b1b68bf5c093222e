#include "game/model/core/coach.h"

#include <span>

#include <gtest/gtest.h>

#include "game/model/review/reviewer.h"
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

TEST(Reviewer, PutsThePlayerBeforeEachMistakeAndJudgesTheNewMove) {
    ManualExecutor executor;
    const Board start = board_of("2 8 3/1 6 4/7 0 5");
    Reviewer reviewer(executor, {start, spiral_goal({3, 3}), "Test"}, moves_of("LRUDUULDR"),
                      TableSize::small);
    EXPECT_EQ(reviewer.review(), nullptr);
    executor.run_all();
    reviewer.update(0);
    ASSERT_EQ(reviewer.review()->mistakes.size(), 2U);

    reviewer.try_next();
    EXPECT_EQ(reviewer.board(), start);
    EXPECT_FALSE(reviewer.shows_better_moves());
    reviewer.slide(Move::right);
    EXPECT_EQ(reviewer.verdict().first, "Not that one");
    reviewer.take_back();
    reviewer.slide(Move::up);
    EXPECT_EQ(reviewer.verdict().second, "That leaves 4 moves to go.");

    reviewer.try_next();
    EXPECT_EQ(reviewer.board(), start.after(Move::up));
    reviewer.slide(Move::up);
    EXPECT_TRUE(reviewer.is_answer_right());
    reviewer.try_next();
    EXPECT_EQ(reviewer.verdict().first, "1 of 2 right first time");
}

TEST(Reviewer, GoesBackAndForthBetweenMistakesWithTheRightBoardAndVerdict) {
    ManualExecutor executor;
    const Board start = board_of("2 8 3/1 6 4/7 0 5");
    const Moves moves = moves_of("LRUDUULDR");
    Reviewer reviewer(executor, {start, spiral_goal({3, 3}), "Test"}, moves, TableSize::small);
    executor.run_all();
    reviewer.update(0);
    for (const int position : {9, 2, 7, 0, 3}) {
        reviewer.seek(position);
        EXPECT_EQ(reviewer.board(), start.after(std::span(moves).first(position)));
    }
    EXPECT_EQ(reviewer.verdict().first, "Move 4: Slide 6 up");
    EXPECT_EQ(reviewer.verdict().second,
              "This led away from the goal, and cost 2 moves. Better: slide 8 down.");
    EXPECT_EQ(reviewer.moment_beside(false), 0);
    EXPECT_EQ(reviewer.moment_beside(true), std::nullopt);
    reviewer.seek(1);
    EXPECT_EQ(reviewer.moment_beside(true), 3);
    EXPECT_EQ(reviewer.verdict().second, "As good as any: it led nearer to the goal.");
    reviewer.seek(99);
    EXPECT_EQ(reviewer.verdict().first, "Solved");
    EXPECT_EQ(reviewer.moment_beside(false), 3);
}

}  // namespace
}  // namespace tilewise
