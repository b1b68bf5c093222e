#include <gtest/gtest.h>

#include "game/model/session.h"
#include "solver/puzzle/scramble.h"
#include "tests/game/sitting.h"
#include "tests/game/table.h"
#include "tests/support/process.h"

namespace tilewise {
namespace {

using command::lab::GoTo;
using command::lab::GoToEnd;
using command::lab::Pause;
using command::lab::Pick;
using command::lab::SearchAnyway;
using command::lab::SetSpeed;
using command::lab::StepBy;

/// Runs work at once, until it has no memory to start any.
struct ExhaustibleExecutor final : Executor {
    void start(std::function<void()> work, std::stop_source /*stop*/) override {
        if (is_exhausted) throw std::bad_alloc();
        work();
    }

    Solvers solvers() { return {*this, default_table_store()}; }

    bool is_exhausted = false;
};

/// Breadth-first search, which counts how often it is begun.
struct CountedStrategy {
    static std::unique_ptr<Search> make(const Problem& problem) {
        ++beginnings;
        return find_strategy("bfs")->make(problem);
    }

    CountedStrategy() {
        beginnings = 0;
        info.make = make;
    }

    static inline int beginnings = 0;
    StrategyInfo info = *find_strategy("bfs");
};

class LabTest : public testing::Test {
protected:
    void settle(Lab& lab) {
        do {
            lab.update(0);
        } while (executor.run_all());
    }

    ManualExecutor executor;
    Puzzle exercise{board_of("283164705"), spiral_goal({3, 3}), "Exercise"};
    Puzzle hardest{board_of("867254301"), standard_goal({3, 3}), "Hardest"};
};

TEST_F(LabTest, SteppingRunningAndJumpingAgreeForEveryStrategyEvenPastTheRecord) {
    for (const StrategyInfo& strategy : strategies()) {
        if (strategy.procedure == nullptr) continue;
        for (const NodeId limit : {5, 1'000'000}) {
            SCOPED_TRACE(fmt::format("{} within {}", strategy.id, limit));
            Lab lab(executor.solvers(), exercise, {.nodes = limit});
            lab.open(exercise, {.strategy = &strategy});
            const Result plain = solve(exercise.start, exercise.goal, lab.method());
            std::vector<Counts> forward;
            for (settle(lab); !lab.is_at_end() && forward.size() < 50; settle(lab)) {
                forward.push_back(lab.counts());
                lab.apply(StepBy{1});
            }
            ASSERT_GT(forward.size(), 4U);
            for (; !forward.empty(); forward.pop_back()) {
                lab.apply(StepBy{-1});
                settle(lab);
                ASSERT_EQ(lab.counts(), forward.back());
            }
            lab.apply(SetSpeed{500});
            for (lab.set_running(true); lab.is_running(); settle(lab)) lab.update(0.3);
            EXPECT_EQ(lab.counts(), plain.counts);
            EXPECT_EQ(lab.is_past_record(), limit == 5);
            lab.apply(GoTo{0});
            lab.apply(GoToEnd{});
            settle(lab);
            ASSERT_NE(lab.report(), nullptr);
            EXPECT_EQ(lab.report()->result.moves, plain.moves);
        }
    }
}

TEST_F(LabTest, StepsAskedForWhileTheSearchIsRecordedAreNotLost) {
    Lab lab(executor.solvers(), exercise);
    for (int press = 0; press < 4; ++press) lab.apply(StepBy{1});
    settle(lab);
    EXPECT_EQ(lab.counts(), (Counts{4, 10}));
}

TEST_F(LabTest, AnUnsolvableBoardIsSearchedOnRequestUntilOpenIsEmpty) {
    Lab lab(executor.solvers(), exercise);
    lab.open({exercise.start, standard_goal({3, 3}), "Wrong goal"}, method_of("bfs"));
    settle(lab);
    EXPECT_EQ(lab.moment(), nullptr);
    lab.apply(SearchAnyway{});
    lab.apply(GoToEnd{});
    settle(lab);
    EXPECT_EQ(lab.counts(), (Counts{181'440, 181'440}));
    EXPECT_EQ(lab.moment()->lists()[0].size, 0);
    EXPECT_EQ(lab.narration().phase, Phase::empty);
    EXPECT_EQ(lab.layout().size(), 181'440);
}

TEST_F(LabTest, PausingNeverBeginsTheSearchAgainWhereverItsSliceHasCome) {
    for (const bool slice_has_run : {false, true}) {
        for (const LabCommand& next :
             {LabCommand(Pause{}), LabCommand(command::lab::Run{}), LabCommand(StepBy{1})}) {
            const CountedStrategy counted;
            Lab lab(executor.solvers(), hardest, {.nodes = 50});
            lab.open(hardest, {.strategy = &counted.info});
            lab.apply(GoTo{1000});
            settle(lab);
            ASSERT_EQ(CountedStrategy::beginnings, 2);  // the record, and the run past it

            lab.apply(SetSpeed{2000});
            lab.apply(command::lab::Run{});
            lab.update(0);
            executor.run_all();
            lab.update(1);
            if (slice_has_run) executor.run_all();
            lab.apply(Pause{});
            lab.apply(next);
            lab.apply(Pause{});
            settle(lab);
            EXPECT_EQ(CountedStrategy::beginnings, 2);
            EXPECT_EQ(lab.counts().examined, slice_has_run ? 3001U : 1001U);
            EXPECT_FALSE(lab.is_moving());
        }
    }
}

TEST_F(LabTest, RunAndPauseLeaveASearchThatHasEndedAtItsEnd) {
    Lab lab(executor.solvers(), exercise);
    lab.apply(GoToEnd{});
    settle(lab);
    for (const bool running : {true, false}) {
        lab.set_running(running);
        lab.update(1);
        EXPECT_EQ(lab.counts().examined, 6U);
        EXPECT_FALSE(lab.is_moving());
    }
}

TEST_F(LabTest, TheRunPastTheRecordSharesItsMemoryLimitWithTheRecord) {
    Random random(1);
    const Board goal = standard_goal({20, 20});
    const Puzzle large{uniform_scramble(goal, random), goal, "Large"};
    Method method = method_of("astar");
    method.memory_limit_mb = 64;
    Lab lab(executor.solvers(), large, {.nodes = 40'000});
    lab.open(large, method);
    lab.apply(GoToEnd{});
    settle(lab);
    ASSERT_TRUE(lab.is_past_record());
    ASSERT_NE(lab.report(), nullptr);
    EXPECT_EQ(lab.report()->result.limit, Limit::memory);
    EXPECT_LE(lab.report()->result.peak_bytes + lab.trace()->bytes(), bytes_in_megabytes(64));
}

TEST_F(LabTest, APickedNodeHasItsPathAndEndsWithTheNode) {
    Lab lab(executor.solvers(), exercise);
    lab.apply(Pick{0});
    EXPECT_EQ(lab.picked(), no_node);
    lab.apply(GoTo{4});
    settle(lab);
    for (NodeId node = 0; node < 10; ++node) {
        lab.apply(Pick{node});
        EXPECT_EQ(lab.picked(), node);
        Board board = exercise.start;
        for (const NodeId each : lab.picked_path().subspan(1)) board.slide((*lab.trace())[each].move);
        EXPECT_EQ(board, lab.trace()->board_of(node));
    }
    lab.apply(StepBy{-1});
    EXPECT_EQ(lab.picked(), no_node);
    lab.apply(Pick{9});
    EXPECT_EQ(lab.picked(), no_node);
    lab.apply(Pick{1});
    lab.open(hardest, lab.method());
    EXPECT_TRUE(lab.picked_path().empty());
}

TEST_F(LabTest, EveryBoardOfALongPathIsAtHand) {
    const Method method = method_of("dfs");
    const PathBoards path(
        {exercise.start, exercise.goal, method, solve(exercise.start, exercise.goal, method)});
    Board board = exercise.start;
    int made = 0;
    for (const Move move : path.report().result.moves) {
        ASSERT_EQ(path.after(made++), board);
        board.slide(move);
    }
    EXPECT_EQ(path.after(3437), exercise.goal);
}

TEST_F(LabTest, TheLabSaysWhatRanOutAndCarriesOn) {
    ExhaustibleExecutor scarce;
    Lab lab(scarce.solvers(), hardest, {.nodes = 20'000});
    scarce.is_exhausted = true;
    lab.update(0);
    EXPECT_EQ(lab.stage(), Lab::Stage::failed);
    EXPECT_NE(lab.fault().find("memory"), std::string::npos);

    scarce.is_exhausted = false;
    lab.open(hardest, method_of("bfs"));
    lab.update(0);
    scarce.is_exhausted = true;
    lab.apply(GoToEnd{});
    lab.update(0);
    EXPECT_TRUE(lab.is_tree_cut());
    EXPECT_FALSE(lab.is_moving());
    ASSERT_NE(lab.report(), nullptr);
    EXPECT_NE(lab.narration().sentence.find("memory"), std::string::npos);
}

TEST_F(LabTest, EachComparisonSaysWhatRanOut) {
    ExhaustibleExecutor scarce;
    scarce.is_exhausted = true;
    Comparisons comparisons(scarce.solvers(), exercise);
    comparisons.apply(command::compare::StartRace{});
    comparisons.apply(command::compare::StartExperiment{});
    comparisons.apply(command::compare::ShowPart{ComparePart::heat_map});
    for (int frame = 0; frame < 20; ++frame) comparisons.update(0.1);
    EXPECT_FALSE(comparisons.race().is_running());
    for (const std::string& told :
         {comparisons.race().reports().front().result.message, comparisons.experiment().findings().fault,
          comparisons.heat_map().fault()})
        EXPECT_NE(told.find("memory"), std::string::npos) << told;
}

TEST_F(LabTest, ALineupKeepsFromOneToTenEntrants) {
    Lineup lineup("bfs", 1);
    const StrategyInfo& bfs = *find_strategy("bfs");
    lineup.toggle(bfs, nullptr);
    EXPECT_TRUE(lineup.has(bfs, nullptr));
    for (const char* id : {"astar", "idastar", "best-first"}) {
        for (const HeuristicInfo& heuristic : heuristics()) {
            const bool has_room = lineup.entrants.size() < most_compared;
            lineup.toggle(*find_strategy(id), &heuristic);
            EXPECT_EQ(lineup.has(*find_strategy(id), &heuristic), has_room);
        }
    }
    EXPECT_EQ(lineup.entrants.size(), most_compared);
    lineup.toggle(bfs, nullptr);
    EXPECT_FALSE(lineup.has(bfs, nullptr));
    EXPECT_EQ(lineup.entrants.size(), most_compared - 1);
}

TEST_F(LabTest, APickedRowEndsWithItsRace) {
    Race race(executor.solvers(), exercise);
    race.pick(race.reports().size());
    EXPECT_FALSE(race.picked());
    race.pick(6);
    race.start();
    EXPECT_EQ(race.picked(), 6U);
    race.set_lineup({"bfs", 1});
    EXPECT_FALSE(race.picked());
    race.pick(0);
    race.open(hardest);
    EXPECT_FALSE(race.picked());
}

TEST_F(LabTest, ARaceEndsInTheOrderOfBoardsExaminedWithTheFiguresOfSolve) {
    Race race(executor.solvers(), exercise);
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
    race.sort_by(measures().front());
    race.sort_by(measures().front());
    EXPECT_EQ(race.reports()[race.order().front()].method.strategy->id, "dfs");
}

TEST_F(LabTest, ARowPlaysItsOwnSolutionAndExportsNeverOverwrite) {
    const ScratchFolder folder;
    Sitting sitting(folder.path(), "1 2 3/4 5 6/7 0 8");
    TestSession& session = sitting.session;
    const Method method = method_of("dfs");
    session.apply(command::ShowScreen{"compare"});
    session.apply(command::PlayPuzzle{exercise, Report{exercise.start, exercise.goal, method,
                                                       solve(exercise.start, exercise.goal, method)}});
    EXPECT_EQ(session.screen(), "play");
    EXPECT_EQ(session.play().playback()->length(), 3437);

    for (const char* text : {"first", "second"})
        session.apply(command::Save{{"race.csv", [text] { return text; }}});
    sitting.executor.run_all();
    session.update(0);
    EXPECT_EQ(session.take_notice(), "Saved as " + (folder.path() / "out" / "race.csv").string());
    EXPECT_EQ(read_file(folder.path() / "out/race-2.csv"), "second");
}

TEST_F(LabTest, AnExperimentAndAHeatMapEndInTheBackgroundAndGoWithTheirSetup) {
    ExperimentRun experiment(executor.solvers());
    experiment.set({.boards = 2, .farthest = 3});
    experiment.start();
    HeatMapRun heat(executor.solvers());
    heat.choose(find_heuristic("misplaced"), named_goals.front());
    heat.update();
    executor.run_all();
    experiment.update();
    heat.update();
    EXPECT_FALSE(experiment.is_running());
    ASSERT_EQ(experiment.findings().series.size(), 6U);
    EXPECT_EQ(experiment.findings().series[0].samples.size(), 3U);
    ASSERT_NE(heat.map(), nullptr);
    int estimates = 0;
    for (const auto& [place, cell] : heat.map()->cells) estimates += place.estimate * cell.boards;
    EXPECT_TRUE(heat.map()->cells.contains(heat.picked()));
    EXPECT_EQ(estimates, 1'290'240);

    experiment.set({.farthest = 99});
    EXPECT_EQ(experiment.setup().farthest, 31);
    EXPECT_TRUE(experiment.findings().series.empty());
    heat.choose(find_heuristic("manhattan"), named_goals.front());
    heat.update();
    EXPECT_EQ(heat.map(), nullptr);
}

}  // namespace
}  // namespace tilewise
