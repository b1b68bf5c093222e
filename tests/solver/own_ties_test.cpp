#include <map>
#include <set>
#include <tuple>

#include <gmock/gmock.h>

#include "solver/analysis/marking/class_marks.h"
#include "solver/puzzle/scramble.h"
#include "tests/support/boards.h"
#include "tests/support/printed_logs.h"
#include "tests/support/tables.h"

namespace tilewise {
namespace {

/// A* with Manhattan as a student writes it, with each tie left to chance.
std::vector<ExaminedBoard> examined_with_chance_ties(const Board& start, const Board& goal, Random& random) {
    const auto manhattan = heuristic_to_study()->make(goal, {});
    std::map<std::tuple<double, std::uint64_t, int>, Board> open{{{0, 0, 0}, start}};
    std::set<std::uint64_t> closed;
    std::vector<ExaminedBoard> steps;
    while (steps.empty() || steps.back().board != goal) {
        const auto taken = open.extract(open.begin());
        const Board& board = taken.mapped();
        if (!closed.insert(board.hash()).second) continue;
        const int g = std::get<int>(taken.key()) + 1;
        steps.push_back({board, {.h = manhattan->estimate(board.tiles()), .g = g - 1}});
        for (const Move move : board.legal_moves()) {
            const Board child = board.after(move);
            open.emplace(std::tuple(g + manhattan->estimate(child.tiles()), random.next(), g), child);
        }
    }
    return steps;
}

Marking marking_of_steps(std::span<const ExaminedBoard> steps, const Board& goal) {
    const MarkingScheme scheme{
        .assignment = {.method = method_of("astar"), .goal = GoalChoice(goal), .is_goal_fixed = true}};
    return mark_file("log", plain_log(steps, true), scheme, test_context()).marking;
}

TEST(OwnTies, ASoundSearchIsNeverWrongAndATieNeverHidesAFault) {
    const Board goal = standard_goal({3, 3});
    Random random(1);
    int by_own_ties = 0;
    int faults_behind_ties = 0;
    for (int trial = 0; trial < 100; ++trial) {
        std::vector<ExaminedBoard> steps =
            examined_with_chance_ties(walk_scramble(goal, 16, random), goal, random);
        if (steps.size() < 20) continue;
        const Marking sound = marking_of_steps(steps, goal);
        EXPECT_THAT(grade_of(sound), testing::AnyOf(LogGrade::right, LogGrade::other_conventions));
        if (!sound.differs_only_in_ties()) continue;
        ++by_own_ties;

        const auto last = static_cast<int>(steps.size());
        std::vector<ExaminedBoard> miscounted = steps;
        miscounted[last - 2].values.h += 2;
        EXPECT_EQ(grade_of(marking_of_steps(miscounted, goal)), LogGrade::wrong);

        const ExaminedBoard again = steps[2];
        steps.insert(steps.end() - 1, again);
        const Marking faulty = marking_of_steps(steps, goal);
        EXPECT_EQ(grade_of(faulty), LogGrade::wrong);
        if (!faulty.own_ties) continue;
        ++faults_behind_ties;
        EXPECT_EQ(faulty.own_ties->fault,
                  fmt::format("Step {} took a board that is in CLOSED: step 3 examined it.", last));
    }
    EXPECT_GT(by_own_ties, 20);
    EXPECT_GT(faults_behind_ties, 20);
}

TEST(Marking, AStartThatCannotReachTheGoalIsSaidSo) {
    const Board goal = standard_goal({3, 3});
    const Marking marking =
        marking_of_steps(examined_by(board_of("1 2 3/4 5 6/8 7 0"), goal, method_of("astar"), 30), goal);
    EXPECT_THAT(verdict_text(marking, method_of("astar"), Notation::blank),
                testing::HasSubstr("No moves lead from this start to this goal."));
}

}  // namespace
}  // namespace tilewise
