#include <gtest/gtest.h>

#include "solver/analysis/exact_scramble.h"
#include "solver/fast/fast_beam.h"
#include "solver/fast/prover.h"
#include "solver/puzzle/scramble.h"
#include "solver/search/human/human.h"
#include "tests/support/boards.h"
#include "tests/support/tables.h"

namespace tilewise {
namespace {

Moves prove(const Board& board, const Board& goal, int threads = 1) {
    Prover prover(PatternSet::obtain(goal, test_tables()).value(), board, threads);
    while (true) {
        if (const auto moves = prover.search({}, [] {})) return *moves;
    }
}

Board goal_with_blank_at(Size size, int blank, Random& random) {
    Board goal = any_board(size, random);
    goal.swap_cells(goal.blank(), blank);
    return goal;
}

TEST(Prover, AgreesWithBreadthFirstOnEverySmallShapeAndBlankCell) {
    Random random(1);
    for (const Size size : {Size{2, 2}, {2, 3}, {3, 2}, {2, 4}, {4, 2}, {3, 3}}) {
        for (int blank = 0; blank < size.cells(); ++blank) {
            const Board goal = goal_with_blank_at(size, blank, random);
            const auto boards = all_distances(goal);
            for (std::size_t i = 0; i < boards.size(); i += boards.size() / 400 + 1) {
                const auto& [board, distance] = boards[boards.size() - 1 - i];
                const Moves moves = prove(board, goal);
                ASSERT_TRUE(reaches(board, moves, goal) && std::ssize(moves) == distance)
                    << to_text(board) << " to " << to_text(goal);
            }
        }
    }
}

TEST(Prover, AgreesWithPlainIdaStarOnEveryLargerShape) {
    Random random(2);
    for (const Size size : {Size{2, 5},
                            {5, 2},
                            {2, 6},
                            {6, 2},
                            {3, 4},
                            {4, 3},
                            {2, 7},
                            {7, 2},
                            {3, 5},
                            {5, 3},
                            {2, 8},
                            {8, 2},
                            {4, 4}}) {
        std::vector<Board> goals{standard_goal(size)};
        if (size.cells() <= 12 || size == Size{4, 4})
            goals.insert(goals.end(), {spiral_goal(size), goal_with_blank_at(size, 1, random)});
        for (const Board& goal : goals) {
            for (int trial = 0; trial < 15; ++trial) {
                const Board board = walk_scramble(goal, 50, random);
                const Result result = solve(board, goal);
                ASSERT_TRUE(reaches(board, result.moves, goal) && result.is_shortest());
                ASSERT_EQ(result.length(),
                          solve(board, goal, method_of("idastar", "linear-conflict")).length())
                    << to_text(board);
            }
        }
    }
}

/// A signature: a change that is only meant to be tidier or faster must leave these as they are.
TEST(Prover, GeneratesThePinnedNumberOfBoardsOnOneThread) {
    Random random(3);
    const Board goal = standard_goal({4, 4});
    std::vector<std::uint64_t> generated(4);
    for (std::uint64_t& count : generated)
        count = solve(uniform_scramble(goal, random), goal, {.threads = 1}, test_context()).counts->generated;
    EXPECT_EQ(generated, (std::vector<std::uint64_t>{16290, 4032, 4028, 1909}));
}

/// The distances are those that IDA* proves round by round, with no scout.
TEST(Prover, KeepsToTheDistanceWhereItScoutsAndLeaps) {
    const Board goal = blank_first_goal({4, 4});
    const PatternSet set = PatternSet::obtain(goal, test_tables()).value();
    int leaps = 0;
    for (const auto& [text, distance] : {std::pair{"15 14 13 12/10 11 0 8/6 7 9 4/3 2 5 1", 77},
                                         {"0 11 13 12/15 14 9 8/2 1 10 5/3 7 6 4", 76},
                                         {"15 11 13 12/10 14 9 8/2 6 4 5/3 7 0 1", 77},
                                         {"15 11 6 12/14 10 7 0/9 5 8 2/3 13 1 4", 74},
                                         {"15 10 13 12/14 11 8 9/2 7 5 0/6 3 1 4", 75},
                                         {"15 14 8 12/11 10 9 0/7 2 13 1/3 6 5 4", 78}}) {
        const Board board = board_of(text);
        Prover prover(set, board, 2);
        std::optional<Moves> moves;
        while (!moves) {
            const int bound_before = prover.bound();
            moves = prover.search({}, [] {});
            leaps += prover.bound() == bound_before + 4;
        }
        ASSERT_TRUE(reaches(board, *moves, goal));
        ASSERT_EQ(std::ssize(*moves), distance) << text;
    }
    EXPECT_GT(leaps, 0);
}

TEST(Prover, FindsTheSameLengthsOnSeveralThreads) {
    Random random(4);
    const Board goal = standard_goal({4, 4});
    for (int trial = 0; trial < 150; ++trial) {
        const Board board = uniform_scramble(goal, random);
        const Moves moves = prove(board, goal, 3);
        ASSERT_TRUE(reaches(board, moves, goal));
        ASSERT_EQ(moves.size(), prove(board, goal).size());
    }
}

TEST(FastBeam, SolvesAnyShapeAndGoalHoweverNarrowItIs) {
    Random random(5);
    for (int trial = 0; trial < 200; ++trial) {
        const int most = trial % 10 == 0 ? max_side : 7;
        const Size size = trial == 0   ? Size{20, 20}
                          : trial == 1 ? Size{2, 20}
                                       : Size{2 + random.below(most - 1), 2 + random.below(most - 1)};
        const Board goal = any_board(size, random);
        const Board board = uniform_scramble(goal, random);
        const std::size_t width = 1 + random.below(40);
        Counts counts;
        const BeamGuide guide = trial % 4 < 2 ? BeamGuide::by_hand(size)
                                              : BeamGuide::by_weights(size, learned::trained_weights(size));
        const auto moves =
            solve_by_beam(board, goal, {guide, width, [&](int, const Counts&) { return width; }}, counts);
        ASSERT_TRUE(reaches(board, moves.value(), goal)) << to_text(board) << " to " << to_text(goal);
    }
}

TEST(Automatic, AlwaysGivesASolutionAndATrueBoundWhateverItsLimits) {
    Random random(7);
    for (const Size size : {Size{8, 2}, {5, 5}, {2, 20}, {9, 7}, {20, 20}}) {
        const Board goal = standard_goal(size);
        const Board board = uniform_scramble(goal, random);
        for (const Method& method : {Method{.time_limit = 0},
                                     {.time_limit = 0.2, .memory_limit_mb = 1},
                                     {.time_limit = 0.2, .threads = 1}}) {
            const Result result = solve(board, goal, method, test_context());
            ASSERT_TRUE(reaches(board, result.moves, goal));
            ASSERT_LE(result.lower_bound, result.length());
            ASSERT_LE(result.moves.size(), solve_like_a_human(board, goal).size());
        }
    }
}

TEST(Automatic, ProvesLargeBoardsThatAreNearTheirGoal) {
    Random random(8);
    for (const Size size : {Size{5, 5}, {6, 4}, {2, 20}, {10, 10}, {20, 20}}) {
        const Board goal = any_board(size, random);
        const Board board = walk_scramble(goal, 30, random);
        const Result result = solve(board, goal, {.time_limit = 60});
        EXPECT_TRUE(reaches(board, result.moves, goal) && result.is_shortest());
        EXPECT_EQ(result.length(), solve(board, goal, method_of("idastar")).length());
    }
}

TEST(ExactScramble, ReachesFarDistancesOn4x4AndModestOnesBeyond) {
    Random random(9);
    for (const auto& [size, distance] :
         {std::pair(Size{4, 4}, 1), {{4, 4}, 33}, {{4, 4}, 60}, {{4, 4}, 66}, {{3, 4}, 45}, {{6, 6}, 25}}) {
        const Board goal = standard_goal(size);
        const Result result = solve(scramble_at_distance(goal, distance, random, {}, test_context()).value(),
                                    goal, {.time_limit = 60}, test_context());
        EXPECT_TRUE(result.is_shortest());
        EXPECT_EQ(result.length(), distance);
    }
    EXPECT_TRUE(
        scramble_at_distance(standard_goal({4, 4}), 81, random).error().ends_with("none is more than 80"));
}

}  // namespace
}  // namespace tilewise
