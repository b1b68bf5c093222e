#include <gmock/gmock.h>

#include "game/model/compare/comparisons.h"
#include "game/model/lab/side_by_side.h"
#include "tests/game/table.h"
#include "tests/support/boards.h"

namespace tilewise {
namespace {

using testing::HasSubstr;

TEST(CompareExports, ARaceKeepsItsOrderAndSaysWhatWasStopped) {
    ManualExecutor executor;
    Comparisons comparisons(executor.solvers(), {board_of("283164705"), spiral_goal({3, 3})});
    comparisons.apply(command::compare::ChooseLineup{MethodOwner::race, {"dfs,weighted-astar", 10}});
    comparisons.apply(command::compare::StartRace{});
    for (; !comparisons.race().reports().back().result.solved(); executor.run_all()) comparisons.update(0.1);
    comparisons.apply(command::compare::StopRace{});
    comparisons.apply(command::compare::SortBy{&measures().front()});
    comparisons.apply(command::compare::SortBy{&*std::ranges::find(measures(), "Examined", &Measure::label)});
    const std::string chart = to_svg(comparisons.chart().draw());
    const std::string csv = comparisons.figures_as(Comparisons::Format::csv).content();
    EXPECT_THAT(chart, testing::AllOf(HasSubstr("not solved: stopped"), HasSubstr("log scale")));
    EXPECT_THAT(csv, testing::StartsWith("\xEF\xBB\xBF"));
    for (const std::string& text : {chart, csv}) {
        EXPECT_LT(text.rfind("A* with Manhattan"), text.rfind("Depth-first"));
        EXPECT_THAT(text, HasSubstr("weight of h is 2"));
    }
}

TEST(CompareExports, SideBySideKnowsWhenARecordIsFull) {
    ManualExecutor executor;
    SideBySide sides(executor.solvers());
    Method starved = method_of("iddfs");
    starved.memory_limit_mb = 1;
    sides.open({board_of("867254301"), standard_goal({3, 3})}, {starved, method_of("greedy")});
    sides.apply(command::lab::GoToEnd{});
    for (; !sides.is_at_end(); executor.run_all()) sides.update(0);
    EXPECT_TRUE(sides.is_record_full(0));
    EXPECT_FALSE(sides.is_record_full(1));
}

}  // namespace
}  // namespace tilewise
