#include "solver/analysis/review/review.h"

#include <map>

#include <gtest/gtest.h>

#include "solver/puzzle/scramble.h"
#include "solver/search/human/human.h"
#include "tests/support/boards.h"
#include "tests/support/tables.h"

namespace tilewise {
namespace {

Moves wandering(Board board, int length, Random& random) {
    Moves moves;
    while (std::ssize(moves) < length) {
        const Moves legal = board.legal_moves();
        moves.push_back(legal[random.below(static_cast<int>(legal.size()))]);
        board.slide(moves.back());
    }
    return moves;
}

TEST(Review, AgreesWithAPlainSearchOnEveryMoveOfRandomGames) {
    Random random(3);
    for (const Board& goal : goals_of({2, 4}, random)) {
        std::map<std::string, int> truth;
        for (const auto& [board, distance] : all_distances(goal)) truth[to_text(board)] = distance;
        Board board = uniform_scramble(goal, random);
        const Moves moves = wandering(board, 300, random);
        const Review review = review_game(board, goal, moves);
        ASSERT_TRUE(review.is_exact());
        auto mistake = review.mistakes.begin();
        for (int made = 0; made < review.length(); board.slide(moves[made++])) {
            const int distance = truth[to_text(board)];
            ASSERT_EQ(review.distances[made], (Bounds{distance, distance}));
            if (truth[to_text(board.after(moves[made]))] < distance) continue;
            ASSERT_NE(mistake, review.mistakes.end());
            EXPECT_EQ(mistake->move, made + 1);
            for (const Move move : board.legal_moves())
                EXPECT_EQ(std::ranges::count(mistake->better, move) > 0,
                          truth[to_text(board.after(move))] < distance);
            ++mistake;
        }
        EXPECT_EQ(mistake, review.mistakes.end());
    }
}

TEST(Review, IsExactOnFourByFourAndEachMistakeCostsTwoMoves) {
    Random random(4);
    const Board goal = standard_goal({4, 4});
    const Board start = uniform_scramble(goal, random);
    const Review review = review_game(start, goal, solve_like_a_human(start, goal), {}, test_context());
    ASSERT_TRUE(review.is_exact() && review.is_solved());
    EXPECT_EQ(review.distances.front().least, solve(start, goal).length());
    EXPECT_EQ(review.length(), review.distances.front().least + 2 * std::ssize(review.mistakes));
}

TEST(Review, ReportsProgressThroughFiveThousandMoves) {
    Random random(5);
    const Board goal = standard_goal({4, 4});
    const Board start = walk_scramble(goal, 30, random);
    std::vector<double> progress;
    const Review review = review_game(start, goal, wandering(start, 5000, random), {.time_limit = 250},
                                      test_context(), [&](double done) { progress.push_back(done); });
    EXPECT_TRUE(review.is_exact());
    EXPECT_EQ(review.length(), 5000);
    EXPECT_GT(progress.size(), 10U);
    EXPECT_TRUE(std::ranges::is_sorted(progress));
}

TEST(Review, ShowsOnlyTrueSavingsWhereItCannotBeExact) {
    Random random(6);
    const Board goal = standard_goal({7, 7});
    const Board start = uniform_scramble(goal, random);
    const Moves moves = wandering(start, 200, random);
    const Review review = review_game(start, goal, moves, {.time_limit = 3});
    EXPECT_FALSE(review.is_exact());
    EXPECT_NE(review.summary().find("Not exact"), std::string::npos) << review.summary();
    ASSERT_FALSE(review.savings.empty());
    int covered = 0;
    for (const Saving& saving : review.savings) {
        EXPECT_GE(saving.from, std::exchange(covered, saving.to));
        EXPECT_GT(saving.moves_saved(), 0);
        EXPECT_TRUE(reaches(start.after(std::span(moves).first(saving.from)), saving.shortcut,
                            start.after(std::span(moves).first(saving.to))));
    }
}

}  // namespace
}  // namespace tilewise
