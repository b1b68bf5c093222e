#include <set>

#include <gmock/gmock.h>

#include "solver/analysis/classroom/audit.h"
#include "solver/analysis/classroom/expansions.h"
#include "solver/analysis/classroom/homework.h"
#include "solver/analysis/classroom/shortest_solutions.h"
#include "solver/analysis/classroom/worksheet_pages.h"
#include "solver/formulas.h"
#include "solver/puzzle/goal.h"
#include "solver/puzzle/scramble.h"
#include "tests/support/boards.h"
#include "tests/support/tables.h"

namespace tilewise {
namespace {

Method astar_with(std::string_view formula) {
    return {.strategy = strategy_to_study(), .heuristic = read_heuristic(formula).value()};
}

double value_on(std::string_view formula, const Board& board, const Board& goal) {
    return read_heuristic(formula).value()->make(goal, test_tables())->estimate(board.tiles());
}

TEST(Formula, SumsGiveTheBuiltInHeuristicsOnAnyBoardAndGoal) {
    Random random(1);
    for (int trial = 0; trial < 300; ++trial) {
        const Size size{2 + random.below(5), 2 + random.below(5)};
        const Board goal = any_board(size, random);
        const Board board = any_board(size, random);
        ASSERT_EQ(value_on("sum(dx + dy)", board, goal), value_on("manhattan", board, goal));
        ASSERT_EQ(value_on("sum(abs(row - goal_row) + abs(col - goal_col))", board, goal),
                  value_on("manhattan", board, goal));
        ASSERT_EQ(value_on("sum(max(dx, dy) > 0)", board, goal), value_on("Hamming", board, goal));
    }
}

TEST(Formula, FollowsTheUsualRulesOfArithmetic) {
    const Board goal = standard_goal({3, 3});
    for (const auto& [text, value] :
         std::vector<std::pair<std::string, double>>{{"1 + 2 * 3", 7},
                                                     {"2 ^ 3 ^ 2", 512},
                                                     {"5 + -2 ^ 2", 1},
                                                     {"8 - 4 - 2", 2},
                                                     {"7 / 2", 3.5},
                                                     {"1 + 1 >= 2", 1},
                                                     {"min(4, ceil(2.1), 9)", 3},
                                                     {"sum(tile) + sum_all(1)", 45}})
        EXPECT_EQ(value_on(text, goal, goal), value) << text;
}

TEST(Formula, AFaultHasItsPlace) {
    for (const auto& [text, place] : std::vector<std::pair<std::string, std::size_t>>{
             {"manhatan", 0}, {"2 * dx", 4}, {"1 + ", 4}, {"max(1, 2))", 9}, {"1 $ 2", 2}})
        EXPECT_EQ(read_formula(text).error().place.first, place) << text;
    EXPECT_FALSE(read_formula(std::string(longest_formula + 1, '1')));
    EXPECT_THAT(read_formula(std::string(499, '(') + "1" + std::string(499, ')')).error().cause,
                testing::HasSubstr("levels deep"));
}

TEST(Formula, ABadValueEndsASearchWithItsCauseAndAGoodOneProvesNothing) {
    const Board goal = standard_goal({3, 3});
    const Board board = board_of("867254301");
    for (const char* formula : {"manhattan - 10", "1 / (manhattan - 21)", "sqrt(20 - manhattan)"})
        EXPECT_EQ(solve(board, goal, astar_with(formula)).status, Status::invalid) << formula;
    const Result hasty = solve(board, goal, astar_with("10 * manhattan"));
    EXPECT_GT(hasty.length(), 31);
    EXPECT_LE(hasty.lower_bound, 31);
}

TEST(Audit, AgreesWithACountOverEveryBoard) {
    const Board goal = standard_goal({3, 2});
    for (const char* formula :
         {"manhattan", "sum_all(dx + dy)", "1.5 * misplaced", "manhattan * (misplaced > 3)"}) {
        const Audit audit = audit_heuristic(goal, astar_with(formula), test_context()).value();
        std::uint64_t over = 0;
        bool jumps = false;
        for (const auto& [board, distance] : all_distances(goal)) {
            const double value = value_on(formula, board, goal);
            over += value > distance ? 1 : 0;
            for (const Move move : all_moves) {
                Board next = board;
                if (next.can_slide(move)) next.slide(move);
                jumps = jumps || value - value_on(formula, next, goal) > 1;
            }
        }
        EXPECT_TRUE(audit.is_exhaustive);
        EXPECT_EQ(audit.overestimates, over) << formula;
        EXPECT_EQ(audit.worst.has_value(), over > 0) << formula;
        EXPECT_EQ(audit.jump.has_value(), jumps) << formula;
    }
}

TEST(Audit, ASampleNeverSaysAdmissible) {
    Method method = astar_with("sum(dx)");
    method.time_limit = 0.2;
    const Audit audit = audit_heuristic(standard_goal({5, 5}), method, test_context()).value();
    EXPECT_FALSE(audit.is_exhaustive);
    EXPECT_THAT(audit.admissibility_text(), testing::Not(testing::StartsWith("Admissible")));
}

Log log_of(const Board& start, const Board& goal, const Method& method) {
    Log log;
    watch_expansions(start, goal, method, test_context(), [&](Cells cells, NodeValues) {
        log.emplace_back(goal.size(), std::vector(cells.begin(), cells.end()));
        return true;
    });
    return log;
}

TEST(Homework, ALogIsReadAsStudentsWriteIt) {
    const auto read = [](const std::string& text) {
        Source source = Source::text(text);
        return read_log(source, Size{3, 3});
    };
    for (const char* text :
         {"7. 1 4 2/0 3 8/6 5 7  g=0 h=7 f=7\n8. 1 4 2/3 0 8/6 5 7  g=1 h=6 f=7\n",
          "1) 142 _38 657  0+7=7\r\n2) 142 3_8 657  1+6=7\r\n",
          "Step\tBoard examined\tg\th\tf\tNew children\n1\t1 4 2/0 3 8/6 5 7\t0\t7\t7\tR: 1+6=7\n2\t1 4 2/3 "
          "0 8/6 5 7\t1\t6\t7\t\n",
          "step,state,g,h,f\n1,142038657,0,7,7\n2,142308657,1,6,7\n", "142038657 -> 142308657",
          "1 4 2/0 3 8/6 5 7 > 1 4 2/3 0 8/6 5 7",
          "Expanding node 1: (1, 4, 2, 0, 3, 8, 6, 5, 7) (f=7)\nExpanding node 2: (1, 4, 2, 3, 0, 8, 6, 5, "
          "7) (f=7)\nGoal found! Path: R D\nNodes expanded: 12\n",
          "Start: 1 4 2/0 3 8/6 5 7\nGoal: 0 1 2/3 4 5/6 7 8\n\n1 4 2/0 3 8/6 5 7\n1 4 2/3 0 8/6 5 7\n",
          "Initial state: 142038657\nGoal state: 012345678\n1. 142038657  f=7\n2. 142308657  f=7\n",
          "Start: 142038657\n142308657\n", "Goal: 012345678\n142038657\n142308657\n",
          "142038657  # g = 0\n142308657  # g = 1\n\nStart       1 4 2/0 3 8/6 5 7\nGoal        0 1 2/3 4 "
          "5/6 7 8\nEfficiency  0.4000000000\n"})
        EXPECT_EQ(read(text).value_or(Log()), (Log{board_of("142038657"), board_of("142308657")})) << text;
    for (const char* slip :
         {"1. 142038657\n2. 142308655\n3. 102348657\n", "Step 1: 142038657\nStep 2: 142308655\n",
          "Node 1: 142038657\nNode 2: 14230865\nNode 3: 102348657\n", "Node 1: 14203865\nNode 2: 142308657\n",
          "Node 1: 1 4 2/0 3 8/6 5 7\nchildren: 3\nNode 2: 1 4 2/3 0 8/6 5\nNode 3: 1 0 2/3 4 8/6 5 7\n"})
        EXPECT_FALSE(read(slip)) << slip;
}

TEST(Homework, ALogOfAnyConventionsIsFittedAndASwapIsFound) {
    Random random(3);
    const Board goal = standard_goal({3, 3});
    const Method usual = method_of("astar");
    for (int trial = 0; trial < 12; ++trial) {
        const Board start = walk_scramble(goal, 10, random);
        Method theirs = usual;
        theirs.parameters = {.ties = random.pick(tie_conventions).value,
                             .repeats = random.pick(repeat_conventions).value};
        std::swap(theirs.parameters.order[0], theirs.parameters.order[random.below(4)]);
        Log log = log_of(start, goal, theirs);

        const Marking marking = mark_log(start, goal, usual, log, test_context()).value();
        EXPECT_EQ(!marking.difference, log == log_of(start, goal, usual));
        ASSERT_FALSE(marking.fits.empty());
        EXPECT_EQ(
            log_of(start, goal, {.strategy = usual.strategy, .parameters = marking.fits.front().parameters}),
            log);

        std::swap(log[2], log.back());
        const Marking wrong = mark_log(start, goal, theirs, log, test_context()).value();
        EXPECT_EQ(wrong.difference.value().step, 3);
        EXPECT_TRUE(wrong.fits.empty());
    }
}

TEST(Homework, ALogMayStopEarlyButNotGoOn) {
    const Board start = board_of("283164705");
    const Board goal = spiral_goal({3, 3});
    Log log = log_of(start, goal, method_of("astar"));
    log.push_back(start);
    EXPECT_EQ(mark_log(start, goal, method_of("astar"), log, {}).value().difference.value().expected,
              std::nullopt);
    log.erase(log.begin() + 3, log.end());
    const Marking early = mark_log(start, goal, method_of("astar"), log, {}).value();
    EXPECT_FALSE(early.difference || early.is_whole);
}

TEST(Worksheets, AreDifferentAndOfEvenWorkAndKeepAFormulaAsText) {
    const WorksheetRequest request{standard_goal({3, 3}), astar_with("sum((0<dx)+(dy>0))"), 30};
    const std::vector<Report> exercises = choose_exercises(request, test_context()).value();
    std::set<std::string> boards;
    for (const Report& exercise : exercises) {
        boards.insert(to_text(exercise.start));
        EXPECT_THAT(log_of(exercise.start, request.goal, request.method).size(),
                    testing::AllOf(testing::Ge(8U), testing::Le(12U)));
    }
    EXPECT_EQ(boards.size(), 30U);
    for (const WorksheetFile file : {WorksheetFile::sheets, WorksheetFile::key}) {
        const std::string page = write_worksheet(file, request, exercises, Notation::blank, test_context());
        EXPECT_THAT(page,
                    testing::AllOf(testing::HasSubstr("0&lt;dx"), testing::Not(testing::HasSubstr("0<dx"))));
    }
    EXPECT_THAT(choose_exercises({standard_goal({2, 2}), method_of("astar"), 5, {2, 2}}, {}).error(),
                testing::HasSubstr("only 2 "));
}

TEST(ShortestSolutions, AreAllFound) {
    const Board goal = standard_goal({3, 3});
    const Board hardest = board_of("867254301");
    const ShortestSolutions all = all_shortest_solutions(hardest, goal);
    EXPECT_EQ(all.count, 40U);
    EXPECT_EQ(std::set(all.listed.begin(), all.listed.end()).size(), all.count);
    for (const Moves& moves : all.listed) EXPECT_TRUE(moves.size() == 31 && reaches(hardest, moves, goal));
}

}  // namespace
}  // namespace tilewise
