#include <map>

#include <gtest/gtest.h>

#include "solver/analysis/estimators.h"
#include "tests/support/boards.h"
#include "tests/support/tables.h"

namespace tilewise {
namespace {

int estimate(std::string_view id, std::string_view board, const Board& goal) {
    for (const auto& [info, heuristic] : estimators_for(goal, test_tables())) {
        if (info->id == id) return heuristic->estimate(board_of(board).tiles());
    }
    return -1;
}

TEST(Heuristics, HaveTheirKnownSumsOverAll3x3AndOverestimateOnlyIfTheySaySo) {
    const Board goal = standard_goal({3, 3});
    const auto boards = all_distances(goal);
    std::map<std::string_view, int> sums;
    for (const auto& [info, heuristic] : estimators_for(goal, test_tables())) {
        bool overestimates = false;
        for (const auto& [board, distance] : boards) {
            const int value = heuristic->estimate(board.tiles());
            sums[info->id] += value;
            overestimates = overestimates || value > distance;
        }
        EXPECT_EQ(overestimates, !info->admissible) << info->id;
    }
    EXPECT_EQ(sums["misplaced"], 1'290'240);
    EXPECT_EQ(sums["manhattan"], 2'540'160);
    EXPECT_EQ(sums["linear-conflict"], 2'743'200);
    EXPECT_EQ(sums["walking-distance"], 2'845'584);
    EXPECT_EQ(sums["nilsson"], 9'858'240);
}

TEST(Heuristics, GiveThePublishedNilssonScores) {
    const Board goal = spiral_goal({3, 3});
    EXPECT_EQ(estimate("nilsson", "013824765", goal), 17);
    EXPECT_EQ(estimate("nilsson", "813024765", goal), 18);
    EXPECT_EQ(estimate("nilsson", "123456708", goal), 42);
    EXPECT_EQ(estimate("nilsson", "283164705", goal), 32);
    EXPECT_EQ(estimate("nilsson", "216408753", goal), 60);
}

TEST(Heuristics, CountNeitherTheBlankNorEveryConflictingPair) {
    EXPECT_EQ(estimate("misplaced", "102345678", blank_first_goal({3, 3})), 1);
    EXPECT_EQ(estimate("linear-conflict", "870654321", standard_goal({3, 3})), 26);
}

TEST(Heuristics, AreZeroAtTheGoalAndTheSameIncrementallyAsAfresh) {
    Random random(1);
    for (const Size size : {Size{2, 2}, {3, 3}, {4, 3}, {2, 6}, {4, 4}, {7, 5}, {20, 20}}) {
        const Board goal = size == Size{4, 4} ? standard_goal(size) : any_board(size, random);
        for (const auto& [info, heuristic] : estimators_for(goal, test_tables())) {
            Board board = goal;
            int value = heuristic->estimate(board.tiles());
            ASSERT_EQ(value, 0) << info->id;
            for (int step = 0; step < 3000; ++step) {
                const Move move = random.pick(board.legal_moves());
                const Slide slide{board.tile_moved_by(move), size.neighbour(board.blank(), move),
                                  board.blank()};
                board.slide(move);
                value = heuristic->estimate_after(board.tiles(), slide, value);
                ASSERT_EQ(value, heuristic->estimate(board.tiles())) << info->id << " on " << to_text(board);
            }
        }
    }
}

TEST(Heuristics, WorkingsAddUpToTheValue) {
    Random random(2);
    const Board goal = spiral_goal({4, 3});
    for (int trial = 0; trial < 200; ++trial) {
        const Board board = any_board(goal.size(), random);
        const int manhattan = estimate("manhattan", to_text(board), goal);
        for (const auto& [info, heuristic] : estimators_for(goal, test_tables())) {
            const Working working = heuristic->explain(board);
            int sum = 0;
            for (const Working::Note& note : working.notes)
                sum += note.text.empty() ? 0 : std::stoi(note.text);
            for (const Working::Table& table : working.tables) sum += table.moves;
            if (info->id == "linear-conflict") sum += manhattan;
            if (info->id == "nilsson") sum = manhattan + 3 * sum;
            ASSERT_EQ(sum, heuristic->estimate(board.tiles())) << info->id;
            ASSERT_NE(working.sum.find(std::to_string(sum)), std::string::npos) << working.sum;
        }
    }
}

}  // namespace
}  // namespace tilewise
