#include <cmath>

#include <gmock/gmock.h>

#include "game/model/play/captions.h"
#include "solver/puzzle/scramble.h"
#include "solver/search/human/human.h"
#include "tests/game/sitting.h"
#include "tests/support/process.h"

namespace tilewise {
namespace {

class SpeedSolving : public testing::Test {
protected:
    SpeedSolving() { sitting->session.apply(command::SetSettings{{.speed_solving = true}}); }

    void deal(Mode mode, Size size = {3, 3}) {
        sitting->session.apply(
            command::NewGame{Deal{.size = size, .shuffle = Shuffle::uniform, .mode = mode}});
    }

    void solve_board(double seconds_a_move = 0.125) {
        for (const Move move : solve_like_a_human(sitting->game().board(), sitting->game().goal())) {
            sitting->session.update(seconds_a_move);
            sitting->session.apply(command::Slide{move});
        }
        sitting->settle();
        ++sitting->now.seconds;
    }

    void slide_any() {
        sitting->session.apply(command::Slide{sitting->game().board().legal_moves().front()});
    }

    void relaunch() {
        sitting->settle();
        sitting.reset();
        sitting = std::make_unique<Sitting>(folder.path());
    }

    const Records& records() const { return sitting->session.records(); }

    ScratchFolder folder;
    std::unique_ptr<Sitting> sitting = std::make_unique<Sitting>(folder.path());
};

TEST_F(SpeedSolving, OneAbandonedSolveIsDroppedAndTwoLeaveTheAverageUnfinished) {
    std::vector<double> times;
    for (int game = 0; game < 4; ++game) {
        deal(Mode::usual);
        solve_board();
        times.push_back(sitting->game().seconds());
    }
    std::ranges::sort(times);
    deal(Mode::usual);
    slide_any();
    deal(Mode::usual);
    sitting->settle();
    const double average = (times[1] + times[2] + times[3]) / 3;
    EXPECT_DOUBLE_EQ(records().standings_in_play().averages[0].latest.value(), average);
    slide_any();
    sitting->session.apply(command::Restart{});
    relaunch();
    EXPECT_EQ(average_text(records().standings().averages[0].latest), "Unfinished");
    EXPECT_DOUBLE_EQ(records().standings().averages[0].best.value(), average);
    EXPECT_EQ(records().all().size(), 4U);
    EXPECT_EQ(std::ranges::count(records().csv_export().content(), '\n'), 5);
}

TEST(Averages, DropATwentiethAtEachEnd) {
    std::vector<Record> records;
    for (int game = 1; game <= 100; ++game)
        records.push_back({.size = {3, 3}, .level = Level::hard, .seconds = 1.0 * game * game});
    const Standings standings(records, {});
    const auto mean_square = [](int first, int last) {
        double sum = 0;
        for (int game = first; game <= last; ++game) sum += game * game;
        return sum / (last - first + 1);
    };
    EXPECT_DOUBLE_EQ(standings.averages[2].best.value(), mean_square(4, 47));
    EXPECT_DOUBLE_EQ(standings.averages[3].latest.value(), mean_square(6, 95));
}

TEST_F(SpeedSolving, ARelayGoesDownTheSizesOnOneClockAndSurvivesARelaunch) {
    deal(mode_named("relay"), {4, 4});
    solve_board();
    const double first = sitting->game().seconds();
    const int moves = sitting->game().history().moves_made;
    EXPECT_EQ(sitting->game().goal().size(), (Size{3, 3}));
    relaunch();
    EXPECT_TRUE(records().all().empty());
    solve_board();
    solve_board();
    ASSERT_EQ(records().all().size(), 1U);
    const Record& record = records().all().front();
    EXPECT_EQ(Category::of(record), (Category{{4, 4}, Level::hard, false, mode_named("relay")}));
    EXPECT_DOUBLE_EQ(record.seconds, first + 0.125 * (record.moves_made - moves));
}

TEST_F(SpeedSolving, AMarathonIsFiveBoards) {
    deal(mode_named("marathon"), {2, 2});
    for (int board = 0; board < 5; ++board) {
        EXPECT_TRUE(records().all().empty());
        solve_board();
    }
    EXPECT_TRUE(records().all().back().has_fair_time());
    EXPECT_TRUE(records().abandoned().empty());
}

TEST_F(SpeedSolving, FewestMovesForgetsWhatWasUndone) {
    deal(mode_named("fewest-moves"));
    slide_any();
    sitting->session.apply(command::Undo{});
    solve_board();
    EXPECT_EQ(records().all().back().moves_made, sitting->game().move_count());
}

TEST_F(SpeedSolving, EachMovesTimeIsKeptThroughUndoingAndARelaunch) {
    sitting->open("1 2 3/0 5 6/4 7 8");
    sitting->slide("DU");
    sitting->session.apply(command::Undo{});
    sitting->session.update(0.25);
    sitting->slide("R");
    relaunch();
    sitting->slide("R");
    const std::vector<double> pauses{0, 2.25, 1};
    EXPECT_EQ(sitting->game().pauses(), pauses);
    relaunch();
    EXPECT_EQ(sitting->store->read_games(std::nullopt).value().back().pauses, pauses);
}

TEST_F(SpeedSolving, TheTimeOfAnUndoneFirstMoveIsKept) {
    sitting->open("1 2 3/4 5 6/0 7 8");
    sitting->slide("U");
    sitting->session.apply(command::Undo{});
    sitting->slide("RR");
    const std::vector<double> pauses = sitting->game().pauses();
    EXPECT_GT(pauses.at(0), 0);
    EXPECT_DOUBLE_EQ(pauses.at(0) + pauses.at(1), sitting->game().seconds());
}

TEST(Splits, AddUpOnAnyShapeAndGoal) {
    Random random(1);
    for (int trial = 0; trial < 60; ++trial) {
        const Board goal = any_board({2 + random.below(4), 2 + random.below(4)}, random);
        const Puzzle puzzle{uniform_scramble(goal, random), goal};
        const Moves moves = solve_like_a_human(puzzle.start, goal);
        for (const Splitting splitting : {Splitting::rows, Splitting::fringes}) {
            int total = 0;
            for (const Split& split : splits_of(puzzle, moves, std::vector(moves.size(), 0.5), splitting)) {
                total += split.moves;
                EXPECT_EQ(split.seconds, 0.5 * split.moves);
            }
            EXPECT_EQ(total, std::ssize(moves));
        }
    }
    const std::vector<Split> splits =
        splits_of(Sitting::puzzle_of("1 0 2/4 5 3/7 8 6"), moves_of("LRRDD"), {}, Splitting::rows);
    EXPECT_THAT(splits, testing::ElementsAre(testing::FieldsAre("Row 1", 4, std::nullopt, 2),
                                             testing::FieldsAre("The rest", 1, std::nullopt, 1)));
}

}  // namespace

}  // namespace tilewise
