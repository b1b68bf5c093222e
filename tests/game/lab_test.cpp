#include <gtest/gtest.h>

#include "game/model/session.h"
#include "tests/game/sitting.h"
#include "tests/game/table.h"
#include "tests/support/process.h"

namespace tilewise {
namespace {

class LabTest : public testing::Test {
protected:
    void settle(Lab& lab) {
        do {
            lab.update(0);
        } while (executor.run_all());
    }

    ManualExecutor executor;
    Puzzle exercise{board_of("283164705"), spiral_goal({3, 3}), "Exercise"};
};

TEST_F(LabTest, SteppingRunningAndJumpingAgreeForEveryStrategyEvenPastTheRecord) {
    for (const StrategyInfo& strategy : strategies()) {
        if (strategy.procedure == nullptr) continue;
        for (const NodeId limit : {5, 1'000'000}) {
            SCOPED_TRACE(fmt::format("{} within {}", strategy.id, limit));
            Lab lab(executor, exercise, {.nodes = limit});
            lab.open(exercise, {.strategy = &strategy});
            const Result plain = solve(exercise.start, exercise.goal, lab.method());
            std::vector<Counts> forward;
            for (settle(lab); !lab.is_at_end() && forward.size() < 50; settle(lab)) {
                forward.push_back(lab.counts());
                lab.step_by(1);
            }
            ASSERT_GT(forward.size(), 4U);
            for (; !forward.empty(); forward.pop_back()) {
                lab.step_by(-1);
                settle(lab);
                ASSERT_EQ(lab.counts(), forward.back());
            }
            lab.set_speed(500);
            for (lab.set_running(true); lab.is_running(); settle(lab)) lab.update(0.3);
            EXPECT_EQ(lab.counts(), plain.counts);
            EXPECT_EQ(lab.is_past_record(), limit == 5);
            lab.go_to(0);
            lab.go_to(Runner::to_the_end);
            settle(lab);
            ASSERT_TRUE(lab.report());
            EXPECT_EQ(lab.report()->result.moves, plain.moves);
        }
    }
}

TEST_F(LabTest, StepsAskedForWhileTheSearchIsRecordedAreNotLost) {
    Lab lab(executor, exercise);
    for (int press = 0; press < 4; ++press) lab.step_by(1);
    settle(lab);
    EXPECT_EQ(lab.counts(), (Counts{4, 10}));
}

TEST_F(LabTest, AnUnsolvableBoardIsSearchedOnRequestUntilOpenIsEmpty) {
    Lab lab(executor, exercise);
    lab.open({exercise.start, standard_goal({3, 3}), "Wrong goal"}, method_of("bfs"));
    settle(lab);
    EXPECT_EQ(lab.moment(), nullptr);
    lab.search_anyway();
    lab.go_to(Runner::to_the_end);
    settle(lab);
    EXPECT_EQ(lab.counts(), (Counts{181'440, 181'440}));
    EXPECT_EQ(lab.moment()->lists()[0].size, 0);
    EXPECT_EQ(lab.narration().phase, Phase::empty);
    EXPECT_EQ(lab.layout().size(), 181'440);
}

TEST_F(LabTest, ARaceEndsInTheOrderOfBoardsExaminedWithTheFiguresOfSolve) {
    Race race(executor, exercise);
    std::vector<std::uint64_t> finishers;
    for (race.start(); race.is_running(); executor.run_all()) {
        race.update(0.02);
        finishers.push_back(std::ranges::count_if(
            race.reports(), [](const Report& report) { return report.result.solved(); }));
    }
    EXPECT_GT(std::ranges::count(finishers, 3), 5);
    for (const Report& report : race.reports())
        EXPECT_EQ(report.result.counts, solve(exercise.start, exercise.goal, report.method).counts);
    EXPECT_EQ(race.shortest(), 5);
    EXPECT_EQ(race.reports()[race.order(measures().data(), true).front()].method.strategy->id, "dfs");
}

TEST_F(LabTest, ARowPlaysItsOwnSolutionAndExportsNeverOverwrite) {
    const ScratchFolder folder;
    Session session({executor,
                     {TILEWISE_SOURCE "/assets", folder.path() / "out"},
                     std::make_shared<DiskStore>(folder.path())},
                    exercise, false, Random(1));
    const Method method = method_of("dfs");
    session.apply(command::ShowScreen{ScreenId::compare});
    session.apply(command::PlayPuzzle{exercise, Report{exercise.start, exercise.goal, method,
                                                       solve(exercise.start, exercise.goal, method)}});
    EXPECT_EQ(session.screen(), ScreenId::play);
    EXPECT_EQ(session.play().playback()->length(), 3437);

    for (const char* text : {"first", "second"})
        session.apply(command::Save{{"race.csv", [text] { return text; }}});
    executor.run_all();
    EXPECT_EQ(session.take_notice(), "Saved as " + (folder.path() / "out/race.csv").string());
    EXPECT_EQ(read_file(folder.path() / "out/race-2.csv"), "second");
}

TEST_F(LabTest, AnExperimentAndAHeatMapEndInTheBackgroundAndGoWithTheirSetup) {
    ExperimentRun experiment(executor);
    experiment.set({.boards = 2, .farthest = 3});
    experiment.start();
    HeatMapRun heat(executor);
    heat.choose(*find_heuristic("misplaced"), named_goals.front());
    executor.run_all();
    experiment.update();
    heat.update();
    EXPECT_FALSE(experiment.is_running());
    ASSERT_EQ(experiment.findings().series.size(), 6U);
    EXPECT_EQ(experiment.findings().series[0].samples.size(), 3U);
    ASSERT_NE(heat.map(), nullptr);
    int estimates = 0;
    for (const auto& [place, cell] : heat.map()->cells) estimates += place.estimate * cell.boards;
    EXPECT_EQ(estimates, 1'290'240);

    experiment.set({.farthest = 99});
    EXPECT_EQ(experiment.setup().farthest, 31);
    EXPECT_TRUE(experiment.findings().series.empty());
    heat.choose(*find_heuristic("manhattan"), named_goals.front());
    EXPECT_EQ(heat.map(), nullptr);
}

}  // namespace
}  // namespace tilewise
