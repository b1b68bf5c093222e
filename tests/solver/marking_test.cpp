#include <fmt/ranges.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "solver/analysis/classroom/worksheet_pages.h"
#include "solver/analysis/marking/class_marks.h"
#include "solver/analysis/marking/readings.h"
#include "solver/formulas.h"
#include "solver/puzzle/scramble.h"
#include "solver/support/csv_reader.h"
#include "solver/support/text.h"
#include "tests/support/boards.h"
#include "tests/support/printed_logs.h"
#include "tests/support/process.h"
#include "tests/support/tables.h"

namespace tilewise {
namespace {

using testing::HasSubstr;

const Board& usual_goal() {
    static const Board goal = standard_goal({3, 3});
    return goal;
}

/// A* examines 17 boards or more from it.
constexpr const char* winding = "1 2 3/6 4 8/0 5 7";

Marking marked(const std::string& log, std::optional<Board> start = {},
               const Method& method = method_of("astar")) {
    return mark_file("log", log, {.assignment = {method, std::move(start)}}, test_context()).marking;
}

std::string told(const std::string& log, std::optional<Board> start = {}) {
    return verdict_text(marked(log, std::move(start)), method_of("astar"), Notation::blank);
}

std::string winding_log(const Method& method = method_of("astar"), bool with_values = false) {
    return plain_log(examined_by(board_of(winding), usual_goal(), method), with_values);
}

/// Makes a slip in the steps or none, and gives the grade and the first wrong step that are due.
std::pair<LogGrade, std::optional<int>> spoil(std::vector<ExaminedBoard>& steps, Random& random) {
    const int at = 2 + random.below(static_cast<int>(steps.size()) - 4);
    switch (random.below(16)) {
        case 0: std::swap(steps[at], steps[at + 1]); return {LogGrade::wrong, at + 1};
        case 1: steps.erase(steps.begin() + at); return {LogGrade::wrong, at + 1};
        case 2: steps[at].values.h += 2; return {LogGrade::wrong, at + 1};
        case 3: steps.erase(steps.begin() + at + 1, steps.end()); return {LogGrade::right_so_far, {}};
        default: return {LogGrade::right, {}};
    }
}

TEST(Marking, ARightSearchThatNeverGoesBackIsNotTakenForTheSolutionOfAnother) {
    const Board start = board_of("4 1 3/7 2 5/0 8 6");
    const auto log_of = [&](const char* strategy) {
        return plain_log(examined_by(start, usual_goal(), method_of(strategy)), false);
    };
    const Marking both = marked("BFS\n" + log_of("bfs") + "A*\n" + log_of("astar"));
    EXPECT_TRUE(both.matches() || both.kind == Marking::Kind::unclear);
    EXPECT_TRUE(marked(log_of("bfs")).difference);
}

TEST(Marking, ALogMayStopAtTheStartThatWasSet) {
    const Marking marking = marked(winding, board_of(winding));
    EXPECT_TRUE(marking.matches());
    EXPECT_THAT(told(winding, board_of(winding)), HasSubstr("1 step"));
    EXPECT_EQ(marked(winding).kind, Marking::Kind::unclear);
}

TEST(Marking, NoneOfTenThousandLogsInMixedStylesGetsAWrongVerdict) {
    constexpr int logs = 10'000;
    Random random(1);
    int unclear = 0;
    int wrong = 0;
    for (int made = 0; made < logs && wrong < 5;) {
        Method method = method_of("astar");
        method.parameters.ties = random.pick(tie_conventions).value;
        const Board start = walk_scramble(usual_goal(), 6 + random.below(6), random);
        const std::vector<ExaminedBoard> right = examined_by(start, usual_goal(), method);
        if (right.size() < 6 || right.size() > 24) continue;
        ++made;
        std::vector<ExaminedBoard> steps = right;
        auto [grade, step] = spoil(steps, random);
        const PrintedLog log =
            print_in_any_style(steps, usual_goal(), solve(start, usual_goal(), method).moves, random);
        if (!log.has_values &&
            std::ranges::equal(steps, right, {}, &ExaminedBoard::board, &ExaminedBoard::board)) {
            grade = LogGrade::right;
            step.reset();
        }
        const MarkingScheme scheme{
            .assignment = {method, made % 2 == 0 ? std::optional(start) : std::nullopt},
            .size = Size{3, 3},
            .is_brief = true};
        const Marking marking = mark_file("log", log.bytes, scheme, test_context()).marking;
        const LogGrade given = grade_of(marking);
        unclear += given == LogGrade::unclear ? 1 : 0;
        // A slip may leave just a solution, or what other conventions give.
        const bool is_due =
            given == grade || (grade == LogGrade::wrong && given == LogGrade::other_conventions);
        const bool is_path =
            grade == LogGrade::wrong && marking.path && marking.path->length + 1 == std::ssize(steps);
        if (given == LogGrade::unclear || is_path || (is_due && marking.first_wrong_step() == step)) continue;
        ++wrong;
        ADD_FAILURE() << label_of(grade).text() << " at " << step.value_or(0)
                      << ", but: " << verdict_text(marking, method, Notation::blank) << "\n"
                      << group_text(marking.groups.front()) << "\n"
                      << decode_text(log.bytes);
    }
    EXPECT_LT(unclear, logs / 100);
    RecordProperty("unclear", unclear);
}

TEST(Marking, ALogIsReadAsStudentsWriteIt) {
    for (const char* text :
         {"7. 1 4 2/0 3 8/6 5 7  g=0\n8. 1 4 2/3 0 8/6 5 7  g=1\n",
          "1) 142 _38 657  0+7=7\r\n2) 142 3_8 657  1+6=7\r\n",
          "Step\tBoard examined\tg\th\tf\tNew children\n1\t1 4 2/0 3 8/6 5 7\t0\t7\t7\tR: 1+6=7\n2\t1 4 2/3 "
          "0 8/6 5 7\t1\t6\t7\t\n",
          "step,state,g,h,f\n1,142038657,0,7,7\n2,142308657,1,6,7\n", "142038657 -> 142308657",
          "1 4 2/0 3 8/6 5 7 > 1 4 2/3 0 8/6 5 7", "1 4 2    1 4 2\n  3 8    3   8\n6 5 7    6 5 7\n",
          "Start: 1 4 2/0 3 8/6 5 7\nGoal: 0 1 2/3 4 5/6 7 8\n\n1 4 2/0 3 8/6 5 7\n1 4 2/3 0 8/6 5 7\n",
          "Start: 142038657\n142308657\n", "Goal: 012345678\n142038657\n142308657\n",
          "A D B/_ C H/F E G\nA D B/C _ H/F E G\n",
          "\x1b[1m1\x1b[0m 4 2 ■ 3 8 6 5 7\n１ ４ ２ ３ □ ８ ６ ５ ７\n",
          "[1, 4, 2, '', 3, 8, 6, 5, 7]\n[1, 4, 2, 3, ' ', 8, 6, 5, 7]\n",
          "(i64(1), i64(4), i64(2), i64(0), i64(3), i64(8), i64(6), i64(5), i64(7))\n[1. 4. 2. 3. 0. 8. 6. "
          "5. 7.]",
          "[\n1,\n4,\n2,\n0,\n3,\n8,\n6,\n5,\n7\n]\n[\n1,\n4,\n2,\n3,\n0,\n8,\n6,\n5,\n7\n]\n",
          "142038657  # g = 0\n142308657  # g = 1\n\nStart       1 4 2/0 3 8/6 5 7\nGoal        0 1 2/3 4 "
          "5/6 7 8\n"}) {
        const Assignment assignment{.method = method_of("astar"),
                                    .goal = GoalChoice(blank_first_goal({3, 3}))};
        const Marking marking = mark_file("log", text, {.assignment = assignment}, {}).marking;
        EXPECT_EQ(marking.start, board_of("142038657")) << text;
        EXPECT_EQ(marking.steps, 2) << text;
        EXPECT_TRUE(marking.matches()) << text;
    }
}

TEST(Marking, ParentsTheValuesOfChildrenAndOtherSearchesAreNotTakenForSteps) {
    std::vector<ExaminedBoard> steps = examined_by(board_of(winding), usual_goal(), method_of("astar"));
    const auto with_parents = [&] {
        std::string log;
        for (const auto& [board, values] : steps) {
            const auto parent = std::ranges::find_if(steps, [&](const auto& step) {
                return step.values.g < values.g && are_neighbours(step.board, board);
            });
            log += fmt::format("node {} from {}\n", to_text(board),
                               parent == steps.end() ? "nowhere" : to_text(parent->board));
        }
        return log;
    };
    EXPECT_EQ(grade_of(marked(with_parents())), LogGrade::right);
    EXPECT_EQ(
        grade_of(marked(
            "123405786\n U g=1 h=3\n R g=1 h=1\n D g=1 h=3\n123450786\n D g=2 h=0\n U g=2 h=2\n123456780\n")),
        LogGrade::right);
    const std::string other = winding_log(method_of("astar", "misplaced"));
    EXPECT_EQ(grade_of(marked(other + plain_log(steps))), LogGrade::right);
    std::swap(steps[4], steps[5]);
    EXPECT_EQ(marked(with_parents()).first_wrong_step(), 5);
    EXPECT_EQ(grade_of(marked(other + plain_log(steps))), LogGrade::unclear);
}

TEST(Marking, WhatCannotBeToldIsUnclear) {
    for (const char* text :
         {"", "I could not get it right, so I gave up.", "Start: 142038657\nSolved in 7 moves",
          "1. 142038657\n2. 142308655\n3. 102348657\n",
          "Step 1: 123405786\nStep 2: 123450786\nStep 3: 12345678\n",
          "push 142038657\npush 042138657\npush 142638057\npush 142308657\n"})
        EXPECT_EQ(marked(text).kind, Marking::Kind::unclear) << text << told(text);
    std::string elided = winding_log();
    const std::size_t line = elided.find('\n') + 1;
    EXPECT_EQ(marked(elided.replace(5 * line, 2 * line, "...\n")).kind, Marking::Kind::unclear);
}

TEST(Marking, TheGoalIsTheOneThatTheLogStates) {
    const Board goal = board_of("8 1 3/7 0 2/6 5 4");
    Random random(2);
    const std::string steps =
        plain_log(examined_by(walk_scramble(goal, 9, random), goal, method_of("astar")));
    for (const char* label : {"Goal state:", "Wanted"}) {
        const Marking marking = marked(fmt::format("{} {}\n{}", label, to_text(goal), steps));
        EXPECT_EQ(marking.goal, goal);
        EXPECT_EQ(grade_of(marking), LogGrade::right);
    }
}

TEST(Marking, ALogOfAnyConventionsAndSizeIsFitted) {
    Random random(3);
    for (const Size size : {Size{3, 3}, Size{4, 4}, Size{3, 2}, Size{3, 4}, Size{5, 5}, Size{3, 3}}) {
        const Board goal = standard_goal(size);
        const Board start = walk_scramble(goal, 10, random);
        Method theirs = method_of("astar");
        theirs.parameters = {.ties = random.pick(tie_conventions).value,
                             .repeats = random.pick(repeat_conventions).value};
        std::swap(theirs.parameters.order[0], theirs.parameters.order[random.below(4)]);
        const std::string log = plain_log(examined_by(start, goal, theirs));
        const Marking marking = marked(log);
        ASSERT_FALSE(marking.fits.empty()) << log;
        EXPECT_EQ(
            plain_log(examined_by(
                start, goal, {.strategy = theirs.strategy, .parameters = marking.fits.front().parameters})),
            log);
    }
}

TEST(Marking, ALogMayStopEarlyButNotGoOn) {
    const std::string log = winding_log();
    const std::size_t line = log.find('\n') + 1;
    EXPECT_THAT(told(log.substr(0, 4 * line)), testing::StartsWith("Right so far, which is 4 steps."));
    EXPECT_THAT(told(log + "expand 1 2 3/4 5 0/7 8 6\n"), HasSubstr("but the log goes on"));
    EXPECT_EQ(grade_of(marked(log.substr(0, log.size() - line) + "Solved!\n")), LogGrade::right);
    EXPECT_THAT(told(log, board_of("283164705").after(Move::up)), testing::Not(testing::StartsWith("Right")));
}

TEST(Marking, ASolutionAloneIsJudgedAsBoardsOrMoves) {
    const Board start = board_of(winding);
    const Moves best = solve(start, usual_goal(), method_of("astar")).moves;
    std::vector<std::string> boards{to_text(start)};
    for (std::size_t made = 1; made <= best.size(); ++made)
        boards.push_back(to_text(start.after(std::span(best).first(made))));
    const auto lines = [&] { return fmt::format("{}\n", fmt::join(boards, "\n")); };
    const std::string shortest = "A legal solution of 12 moves, and none is shorter.";
    EXPECT_THAT(told(lines()), HasSubstr(shortest));
    EXPECT_THAT(told(lines() + "Total moves: 13\n"), HasSubstr("length as 13"));
    EXPECT_THAT(told(fmt::format("{}\n", fmt::join(boards.rbegin(), boards.rend(), "\n"))),
                HasSubstr(shortest));
    EXPECT_THAT(told("Moves: " + to_text(best), start), HasSubstr(shortest));
    EXPECT_THAT(told(fmt::format("Start {}\n{} (12 moves)", winding, to_text(best, Notation::tile))),
                HasSubstr(shortest));
    EXPECT_THAT(told("UD" + to_text(best), start), HasSubstr("14 moves, but the shortest has 12"));
    EXPECT_THAT(told("1. up\n2. right\n", start), HasSubstr("does not reach the goal"));
    EXPECT_THAT(told("up, up, up", start), HasSubstr("move 3 is not legal"));
    boards.erase(boards.begin() + 5);
    EXPECT_THAT(told(lines()), HasSubstr("move 5 is not legal"));
}

TEST(Marking, LabelledValuesAreJudged) {
    const auto steps = examined_by(board_of(winding), usual_goal(), method_of("astar"));
    std::string table = "step | board | g | h\n";
    std::string constant;
    for (const auto& [board, values] : steps) {
        table += fmt::format("1 | {} | {} | {}\n", to_text(board), values.g, values.h + 1);
        constant += fmt::format("{}\ng=0 h=99\n", to_grid(board));
    }
    for (const std::string& log : {table, constant}) EXPECT_THAT(told(log), HasSubstr("At step 1, h is "));
    EXPECT_THAT(told(winding_log() + "Max queue length: 30\nSolution length: 14"),
                HasSubstr("length as 14, but that has 12"));
    EXPECT_EQ(grade_of(marked(winding_log() + "Path length: 13")), LogGrade::right);
}

TEST(Marking, EachClassicMistakeIsNamed) {
    Method greedy = method_of("greedy");
    greedy.parameters.repeats = Repeats::update;
    const auto with = [](const char* formula) {
        return Method{.strategy = strategy_to_study(), .heuristic = *read_heuristic(formula)};
    };
    for (const auto& [id, method] : std::vector<std::pair<std::string, Method>>{
             {"blank-counted", with("sum_all(dx + dy)")},
             {"greedy", greedy},
             {"no-heuristic", method_of("ucs")},
             {"other-heuristic", with("misplaced")},
             {"other-goal", with("sum(abs(row - floor(tile / 3)) + abs(col - tile + 3 * floor(tile / 3)))")},
             {"flat-distance", with("sum(abs(3 * row + col - tile + 1))")}})
        EXPECT_THAT(diagnosis_text(marked(winding_log(method)), true), HasSubstr(id));

    const Marking marking = marked(winding_log(with("sum_all(dx + dy)"), true));
    EXPECT_EQ(marking.diagnoses.at(0).text, "Your h counts the blank: at step 1 it is 10, and should be 8.");
    EXPECT_THAT(marking.diagnoses.at(0).evidence.value().working.at(0), HasSubstr("2 (the blank)"));
}

/// The right boards of a short search, each with what `form` makes of its g, h, f and h + 1.
std::string straight_log(const char* form) {
    std::string log;
    for (const auto& [board, values] : examined_by(board_of("413726058"), usual_goal(), method_of("astar")))
        log += to_text(board) +
               fmt::format(fmt::runtime(form), values.g, values.h, values.g + values.h, values.h + 1) + "\n";
    return log;
}

TEST(Marking, ARightVerdictSaysWhatWasChecked) {
    EXPECT_THAT(told(straight_log("") + "Nodes expanded: 60"),
                HasSubstr("checked: the order of the boards."));
    EXPECT_THAT(told(straight_log(" heuristic={1}") + "Solved in 6 moves: Up Up Right Down Down Right"),
                HasSubstr("the boards, h, the solution's length and the solution's moves."));
}

TEST(Marking, TheMovesAfterARightSearchAreJudged) {
    const std::string log = straight_log("");
    EXPECT_THAT(told(log + "Path: Right Down Down Right Up Up"), HasSubstr("listed backwards"));
    EXPECT_EQ(grade_of(marked(log + "Moves: UURDRD")), LogGrade::wrong);
    for (const char* summary :
         {"Tile moves: DDLUUL", "Path from goal: RDDRUU", "Moves: up, down, left, right"})
        EXPECT_EQ(grade_of(marked(log + summary)), LogGrade::right) << summary;
}

TEST(Marking, AValueCalledHeuristicIsJudgedUnlessItMayBeSomethingElse) {
    EXPECT_THAT(told(straight_log(" cost={0} heuristic={3}")), HasSubstr("h is 7, and should be 6"));
    for (const char* form : {" heuristic={2}", " heuristic=1", " cost + heuristic = {2}"})
        EXPECT_EQ(grade_of(marked(straight_log(form))), LogGrade::right) << form;
}

TEST(Marking, AnFWithoutGIsNamedEvenWhereTheBoardsAreRight) {
    EXPECT_THAT(told(straight_log(" g={0} h={1} f={1}")), testing::StartsWith("Your f is h alone"));
    EXPECT_TRUE(marked(straight_log(" g={0} h={1} f={3}")).diagnoses.empty());
}

TEST(Marking, OurOwnFilesAreNoLogsAndNamesSortByTheirNumbers) {
    for (const char* name : {"sheets-2.html", "key (1).html"}) EXPECT_TRUE(is_no_log(name)) << name;
    for (const char* name : {"keys.html", "key-2.txt", "12.html"}) EXPECT_FALSE(is_no_log(name)) << name;
    EXPECT_TRUE(is_a_table_of_marks(as_csv_file(to_csv(marks_sheet({}, {}, true)))));
    std::vector<std::string> names{"s10", "s2", "s02", "s1"};
    std::ranges::sort(names, InNameOrder());
    EXPECT_THAT(names, testing::ElementsAre("s1", "s02", "s2", "s10"));
}

TEST(Marking, AKeyGivesBackEveryMethod) {
    for (const StrategyInfo& strategy : strategies()) {
        if (strategy.procedure == nullptr) continue;
        const Method method{
            .strategy = &strategy,
            .heuristic = *read_formula("max(misplaced, sum(dx))", strategy.uses.ties ? "" : "My; own"),
            .parameters = {7, 1.5, 3, *read_order("LURD"), Ties::board_blank_last, GoalTest::examined,
                           Repeats::late}};
        const WorksheetRequest request{usual_goal(), method, 2, {1, 8}};
        const auto exercises = choose_exercises(request, {}).value();
        const auto key =
            read_key(write_worksheet(WorksheetFile::key_table, request, exercises, Notation::tile, {}));
        ASSERT_TRUE(key) << key.error();
        EXPECT_EQ(key->back().start, exercises.back().start);
        EXPECT_EQ(plain_log(examined_by(board_of(winding), usual_goal(), key->back().method), true),
                  plain_log(examined_by(board_of(winding), usual_goal(), method), true));
    }
    EXPECT_THAT(
        read_key("Week 3, group B\nExercise;Board;Goal;Strategy;Conventions\n1;123456708;123456780;A* with "
                 "Manhattan;Be quick.")
            .error(),
        HasSubstr("row 3"));
}

TEST(Marking, AClassGetsOneTableInWhichNamesStayText) {
    const ScratchFolder folder;
    const std::string path = folder.path().string();
    ASSERT_EQ(
        run_cli({"worksheet", "--count", "3", "--revealing", "--ties", "older", "--seed", "1", "--out", path})
            .code,
        0);
    const std::vector<KeyExercise> key = read_key(read_file(folder.path() / "key.csv")).value();
    Method counts_blank = key[1].method;
    counts_blank.heuristic = *read_heuristic("sum_all(dx + dy)");
    folder.write("ann, b.txt", plain_log(examined_by(key[0].start, usual_goal(), key[0].method)));
    folder.write("bo.txt", plain_log(examined_by(key[1].start, usual_goal(), counts_blank), true));
    folder.write("cy.docx", std::string("PK\3\4\0\0", 6));
    const Finished run = run_cli({"check", "--log", path, "--key", path + "/key.csv", "--csv"});
    EXPECT_EQ(run.code, 2);
    using testing::_;
    using testing::ElementsAre;
    EXPECT_THAT(
        read_csv(run.out),
        ElementsAre(ElementsAre("File", "Exercise", "Verdict", "First wrong step", "Diagnosis", "Details"),
                    ElementsAre(HasSubstr("ann, b.txt"), "1", "Right", "", "", _),
                    ElementsAre(_, "2", "Wrong", _, "blank-counted", _),
                    ElementsAre(_, "", "Cannot tell", "", "", HasSubstr("not plain text")),
                    ElementsAre("", "3", "Not handed in", "", "", "")));
    const std::vector<MarkedLog> named{{.file = "=1+cmd"}, {.file = "0012"}};
    EXPECT_THAT(to_csv(marks_sheet(named, {}, false)),
                testing::AllOf(HasSubstr("\n'=1+cmd,"), HasSubstr("\n./0012,")));
}

TEST(Marking, TheStartMayFollowTheLogAndAnotherGroupMayBeChosen) {
    const ScratchFolder folder;
    const std::string path = run_cli({"solve", winding, "--strategy", "astar", "--path"}).out;
    const std::string log = folder.write("log.txt", winding_log() + path.substr(path.find("\nStart\n")));
    for (const std::string& start : {std::string(winding), folder.write("board.txt", winding)})
        EXPECT_EQ(run_cli({"check", "--log", log, start}).code, 0);
    const auto chosen = nlohmann::json::parse(run_cli({"check", "--log", log, "--group", "2", "--json"}).out);
    EXPECT_EQ(chosen["kind"], "path");
    EXPECT_EQ(chosen["shortest"], true);
    EXPECT_EQ(chosen["lines"].size(), 13U);
}

}  // namespace
}  // namespace tilewise
