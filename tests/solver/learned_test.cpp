#include <map>
#include <memory>

#include <gtest/gtest.h>

#include "solver/fast/fast_beam.h"
#include "solver/puzzle/scramble.h"
#include "solver/support/system/lanes.h"
#include "solver/training/model.h"
#include "solver/training/training.h"
#include "tests/support/boards.h"
#include "tests/support/score_digest.h"

namespace tilewise::learned {
namespace {

TEST(Symmetry, AMoveOnTheImageStandsForOneOnTheBoard) {
    const Size size{4, 3};
    for (int number = 0; number < Symmetry::count; ++number) {
        const Symmetry turn = Symmetry::numbered(number);
        for (const Move move : all_moves) {
            const int cell = size.cell(1, 1);
            EXPECT_EQ(turn.image(size).neighbour(turn.image(size, cell), move),
                      turn.image(size, size.neighbour(cell, turn.original(move))));
        }
    }
}

TEST(BeamScore, DependsOnTheBoardAloneAndIsZeroOnlyAtTheGoal) {
    Random random(6);
    for (const Size size : {Size{2, 2}, {3, 2}, {5, 5}, {3, 9}, {20, 20}}) {
        const BeamScore score(size, 0, BeamTuning::for_size(size));
        std::map<std::vector<Tile>, std::int64_t> scores;
        walk_with_score(score, {size, 0}, 3000, random,
                        [&](const std::vector<Tile>& homes, Move, std::int64_t value, const auto&) {
                            ASSERT_EQ(scores.emplace(homes, value).first->second, value);
                            ASSERT_EQ(value > 0, !std::ranges::is_sorted(homes));
                        });
    }
}

TEST(LearnedScore, EveryKindOfInstructionsGivesTheSameIntegers) {
    EXPECT_EQ(learned_score_digest(Instructions::plain), true_score_digest);
    EXPECT_EQ(learned_score_digest(fastest_instructions()), true_score_digest);
}

template <typename Lanes>
[[gnu::always_inline]] inline std::int32_t overflowed_total() {
    std::array<std::int16_t, 32> row{};
    for (int lane = 0; lane < 32; ++lane) row[lane] = static_cast<std::int16_t>(INT16_MAX - 777 * lane);
    typename Lanes::Total total{};
    for (int part = 0; part < 32; part += Lanes::count) {
        typename Lanes::Sums sums;
        Lanes::load(sums, &row[part]);
        for (int times = 0; times < 20; ++times) {
            Lanes::add(sums, &row[part]);
            Lanes::weigh(total, sums, &row[part]);
        }
    }
    const typename Lanes::Total nothing{};
    return Lanes::difference(total, nothing);
}

TILEWISE_VECTOR_CODE std::int32_t overflowed_vector_total() {
    return overflowed_total<VectorLanes>();
}

TEST(LearnedScore, LanesThatOverflowWrapRoundAlike) {
    if (!has_vector_lanes()) GTEST_SKIP() << "this processor has only the plain ones";
    EXPECT_EQ(overflowed_vector_total(), overflowed_total<PlainLanes>());
}

TEST(LearnedScore, MoveByMoveItIsWhatTheTrainerWorksOutAfresh) {
    Random random(2);
    for (const Shape shape : {Shape{{3, 3}, 4}, {{7, 7}, 48}, {{9, 4}, 24}, {{20, 20}, 399}}) {
        const Weights& weights = trained_weights(shape.size);
        LearnedScore score(shape, weights);
        const auto model = std::make_unique<Model>(weights);
        ExampleMaker maker(shape);
        std::vector<BeamBoard> boards;
        std::vector<std::int64_t> values;
        walk_with_score(score, shape, 4000, random,
                        [&](const std::vector<Tile>& homes, Move last, std::int64_t value, const auto&) {
                            if (random.below(5) != 0) return;
                            boards.push_back({homes, last});
                            values.push_back(value);
                            if (boards.size() < Example::boards) return;
                            const auto afresh = model->scores(
                                maker.make(std::span<const BeamBoard, Example::boards>(boards)));
                            for (int board = 1; board < Example::boards; ++board)
                                ASSERT_NEAR(static_cast<double>(values[board] - values[0]) / score_unit,
                                            afresh[board] - afresh[0], 0.02);
                            boards.clear();
                            values.clear();
                        });
    }
}

TEST(LearnedScore, ItsWeightsSurviveAFile) {
    const Weights& weights = trained_weights({7, 7});
    EXPECT_EQ(std::make_unique<Model>(Weights::from_bytes(weights.bytes()))->rounded().bytes(),
              weights.bytes());
    EXPECT_LE(trained_sides.size() * Weights::file_size, 500'000U);
}

TEST(LearnedScore, ALittleTrainingFromNothingShortensSolutions) {
    Random random(1);
    const double before = mean_length(5, std::make_unique<Model>(random)->rounded());
    const Weights after =
        train({5, std::nullopt, 200, 4e-3F}, std::nullopt, 1, [](int, double, const Weights&) {});
    EXPECT_LT(mean_length(5, after), before - 2);
}

TEST(LearnedBeam, BeatsTheHandTunedScoreAtOneWidthWhateverTheShapeAndGoal) {
    Random random(3);
    for (const Size size : {Size{4, 4}, {5, 5}, {4, 9}, {7, 7}, {12, 3}, {10, 10}}) {
        std::array<std::size_t, 2> moves{};
        for (int trial = 0; trial < 10; ++trial) {
            const Board goal = any_board(size, random);
            const Board board = uniform_scramble(goal, random);
            const std::array guides{BeamGuide::by_weights(size, trained_weights(size)),
                                    BeamGuide::by_hand(size)};
            for (std::size_t guide = 0; guide < guides.size(); ++guide) {
                Counts counts;
                moves[guide] +=
                    solve_by_beam(board, goal, {guides[guide], 50, [](int, const Counts&) { return 50; }},
                                  counts)
                        ->size();
            }
        }
        EXPECT_LT(moves[0], moves[1]) << to_text(size);
    }
}

TEST(LearnedBeam, IsAStrategyThatClaimsNothingAndKeepsToItsLimits) {
    Random random(4);
    const Board goal = standard_goal({6, 6});
    const Board board = uniform_scramble(goal, random);
    Method method = method_of("learned-beam");
    const Result result = solve(board, goal, method);
    EXPECT_TRUE(reaches(board, result.moves, goal));
    EXPECT_FALSE(result.is_shortest());
    method.time_limit = 0;
    EXPECT_TRUE(solve(board, goal, method).moves.empty());
}

}  // namespace
}  // namespace tilewise::learned
