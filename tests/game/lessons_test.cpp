#include <fstream>
#include <regex>
#include <set>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "game/model/learn/course.h"
#include "solver/search/human/taught.h"
#include "solver/support/language/language.h"
#include "tests/game/table.h"
#include "tests/game/test_files.h"
#include "tests/support/process.h"

namespace tilewise {
namespace {

namespace learn = command::learn;
using testing::HasSubstr;

constexpr const char* shipped_lessons = TILEWISE_SOURCE "/assets/lessons";

struct Classroom {
    Classroom(const std::filesystem::path& folder, int seed)
        : course(executor.solvers(), test_files(), {folder}, Random(seed)) {
        settle();
    }

    void settle() {
        do {
            course.update(0);
        } while (executor.run_all());
    }

    const Attempt& attempt() const { return *course.attempt(); }

    void enter(std::int64_t number) {
        for (const char digit : std::to_string(number))
            course.apply(learn::Press{KeypadKey::of_digit(digit)});
        course.apply(learn::Press{{KeypadKey::Kind::enter}});
    }

    void answer(std::int64_t value) {
        if (attempt().step().task == Task::number) {
            enter(value);
        } else {
            course.apply(learn::Choose{static_cast<int>(value)});
        }
    }

    /// Does one thing towards the end of a step. Sliding and picking use only what the help shows.
    void act_as_a_learner() {
        const Board board = attempt().board();
        for (int helps = 0; helps < 3; ++helps) course.apply(learn::AskForHelp{});
        switch (attempt().step().task) {
            case Task::slide:
                course.apply(learn::Slide{attempt().hint().value_or(board.legal_moves().front())});
                break;
            case Task::watch: break;
            case Task::pick: course.apply(learn::Pick{attempt().hinted_node()}); break;
            case Task::tap:
            case Task::swap:
                for (int cell = 0; cell < board.size().cells(); ++cell) course.apply(learn::Tap{cell});
                break;
            case Task::number:
            case Task::choice:
                answer(attempt().exercise().answer + 1);
                EXPECT_EQ(attempt().tone(), Attempt::Tone::wrong);
                answer(attempt().exercise().answer);
                break;
        }
    }

    void finish_step() {
        settle();
        const Attempt* attempt = course.attempt();
        ASSERT_NE(attempt, nullptr) << course.take_requests().at(0).as<command::Notify>()->text;
        ASSERT_FALSE(attempt->is_done());
        for (int acts = 0; acts < 400 && !attempt->is_done(); ++acts) act_as_a_learner();
        ASSERT_TRUE(attempt->is_done()) << attempt->step().say;
        const std::string shown = attempt->sentence() + attempt->remark() + attempt->live_text();
        EXPECT_EQ(shown.find('{'), std::string::npos) << shown;
        course.apply(learn::GoOn{});
    }

    ManualExecutor executor;
    Course course;
};

/// A folder with one lesson of one step.
struct OneStepFolder {
    explicit OneStepFolder(const std::string& keys) {
        std::ofstream(folder.path() / "one.json")
            << R"({"track": "search", "title": "T", "steps": [{"say": "Go", )" << keys << "}]}";
    }

    ScratchFolder folder;
};

struct OneStep : OneStepFolder, Classroom {
    explicit OneStep(const std::string& keys, int seed = 1)
        : OneStepFolder(keys), Classroom(folder.path(), seed) {
        course.apply(learn::Begin{"one"});
        settle();
    }
};

TEST(Lessons, EachIsPlayedToItsEndOnManyBoards) {
    for (int seed = 0; seed < 20; ++seed) {
        Classroom room(shipped_lessons, seed);
        ASSERT_EQ(room.course.shelf()->faults, std::vector<std::string>());
        ASSERT_EQ(room.course.shelf()->lessons.size(), 17U);
        for (const Lesson& lesson : room.course.shelf()->lessons) {
            SCOPED_TRACE(lesson.id);
            room.course.apply(learn::Begin{lesson.id});
            for (std::size_t step = 0; step < lesson.steps.size(); ++step)
                ASSERT_NO_FATAL_FAILURE(room.finish_step());
            EXPECT_TRUE(room.course.progress_in(lesson).is_finished);
        }
    }
}

TEST(Lessons, FollowingTheHelpMeetsThePatternDatabasesValue) {
    for (int seed = 0; seed < 20; ++seed) {
        OneStep room(
            R"("task": "slide", "target": "1 2 3/4 ? ?/? ? ?", "fewest": true, "done": "{own-moves}={group-of:1}")",
            seed);
        for (int acts = 0; acts < 400 && !room.attempt().is_done(); ++acts) room.act_as_a_learner();
        const std::string said = room.attempt().remark();
        EXPECT_EQ(said.substr(0, said.find('=')), said.substr(said.find('=') + 1));
        EXPECT_TRUE(room.attempt().is_done());
    }
}

/// Whether the target can be reached if one tile never moves, by a search of whole boards.
bool is_reached_without_moving(Tile held, const Exercise& exercise) {
    std::vector<Board> waiting{exercise.board};
    std::set<std::uint64_t> met{exercise.board.hash()};
    while (!waiting.empty()) {
        const Board board = std::move(waiting.back());
        waiting.pop_back();
        if (exercise.is_target(board)) return true;
        for (const Move move : board.legal_moves()) {
            if (board.tile_moved_by(move) != held && met.insert(board.after(move).hash()).second)
                waiting.push_back(board.after(move));
        }
    }
    return false;
}

/// The same for one other tile's getting home, on a board too large for that.
bool gets_home_without_moving(Tile held, Tile tile, const Exercise& exercise) {
    std::vector<Board> waiting{exercise.board};
    std::set<std::pair<int, int>> met;
    while (!waiting.empty()) {
        const Board board = std::move(waiting.back());
        waiting.pop_back();
        if (board.cell_of(tile) == exercise.step.goal.cell_of(tile)) return true;
        if (!met.emplace(board.blank(), board.cell_of(tile)).second) continue;
        for (const Move move : board.legal_moves()) {
            if (board.tile_moved_by(move) != held) waiting.push_back(board.after(move));
        }
    }
    return false;
}

TEST(Lessons, EachSolvingTestNeedsItsTrick) {
    for (int seed = 0; seed < 10; ++seed) {
        Classroom room(shipped_lessons, seed);
        const auto test_of = [&](std::size_t number) {
            const Lesson& lesson = room.course.shelf()->lessons.at(number - 1);
            room.course.apply(learn::Begin{lesson.id, static_cast<int>(lesson.steps.size()) - 1});
            room.settle();
            return room.attempt().exercise();
        };
        // A cycle: some tile must move twice.
        const Exercise cycling = test_of(1);
        const Moves shortest = solve(cycling.board, cycling.step.goal, {}).moves;
        EXPECT_GT(shortest.size(), 3U);
        // Walking round: the blank must make more moves than the tiles that are steered.
        const Exercise steering = test_of(2);
        const PatternGuide::Cost cost =
            PatternGuide(steering.step.target, {4, 4}).cost_from(steering.board).value();
        EXPECT_GT(cost.moves, 2 * cost.own_moves);
        // The pair: the first, though at home, must leave it.
        const Exercise row = test_of(3);
        EXPECT_TRUE(row.board[1] == 2 && !is_reached_without_moving(2, row));
        for (const auto& [lesson, first, second] : std::vector<std::tuple<int, Tile, Tile>>{
                 {4, 2, 3}, {4, 4, 7}, {5, 9, 13}, {6, 3, 4}, {6, 9, 13}}) {
            const Exercise exercise = test_of(lesson);
            EXPECT_EQ(exercise.board.cell_of(first), exercise.step.goal.cell_of(first));
            EXPECT_FALSE(gets_home_without_moving(first, second, exercise)) << lesson;
        }
    }
}

TEST(Lessons, EachDemonstrationEndsOnItsTargetAndCanBeSteppedBack) {
    Classroom room(shipped_lessons, 1);
    int demonstrations = 0;
    for (const Lesson& lesson : room.course.shelf()->lessons) {
        for (int step = 0; step < std::ssize(lesson.steps); ++step) {
            if (lesson.steps[step].task != Task::watch) continue;
            room.course.apply(learn::Begin{lesson.id, step});
            room.settle();
            room.course.apply(learn::TogglePlaying{});
            for (int second = 0; second < 100; ++second) room.course.update(1);
            EXPECT_TRUE(room.attempt().is_done() &&
                        room.attempt().exercise().is_target(room.attempt().board()));
            room.course.apply(learn::StepBy{-1000});
            EXPECT_EQ(room.attempt().board(), room.attempt().exercise().board);
            ++demonstrations;
        }
    }
    EXPECT_EQ(demonstrations, 3);
}

TEST(Lessons, NoMoveOfADemonstrationIsAMistake) {
    const Classroom room(shipped_lessons, 1);
    for (const Lesson& lesson : room.course.shelf()->lessons) {
        for (const LessonStep& step : lesson.steps) {
            if (step.task != Task::watch) continue;
            Board board = prepare_exercise(step, std::nullopt, Random(1), {}).value().board;
            for (const ShownMove& shown : step.shown) {
                EXPECT_TRUE(is_taught(board, shown.move, step.goal)) << to_text(board) << ": " << shown.words;
                board.slide(shown.move);
            }
        }
    }
}

TEST(Lessons, TheFirstOfAPairMayGoToItsCornerWhateverShortCutTheCoachSees) {
    OneStep room(R"("task": "slide", "start": "1 3 7/4 2 0/6 8 5", "coach": true)");
    room.course.apply(learn::Tap{4});
    EXPECT_EQ(room.attempt().board(), board_of("1 3 7/4 0 2/6 8 5"));
    EXPECT_EQ(room.attempt().remark(), "");
}

TEST(Lessons, BreakingAPairThatIsReadyIsStillNamed) {
    OneStep room(R"("task": "slide", "start": "1 ? 2/? ? 3/? ? 0")");
    room.course.apply(learn::Tap{5});
    EXPECT_EQ(room.attempt().tone(), Attempt::Tone::wrong);
}

/// A nudge stays up while the learner moves on, so it gives an aim and never the next move.
TEST(Lessons, NoNudgeNamesATileToSlide) {
    const Classroom room(shipped_lessons, 1);
    for (const Lesson& lesson : room.course.shelf()->lessons) {
        for (const LessonStep& step : lesson.steps)
            EXPECT_FALSE(std::regex_search(
                step.nudge, std::regex(R"((tap|slide) \d|(blank|gap) down)", std::regex::icase)))
                << step.nudge;
    }
}

TEST(Lessons, ASkippedStepIsNotDoneAndIsComeBackTo) {
    Classroom room(shipped_lessons, 1);
    const Lesson& lesson = room.course.shelf()->lessons.front();
    room.course.apply(learn::Begin{lesson.id, 1});
    room.finish_step();
    room.finish_step();
    EXPECT_EQ(room.course.progress_in(lesson), (LessonProgress{0, false}));
    EXPECT_EQ(room.course.step_number(), 0);
    EXPECT_TRUE(!room.course.is_step_done(0) && room.course.is_step_done(1) && room.course.is_step_done(2));

    Profile profile(nullptr);
    room.course.save(profile);
    Classroom later(shipped_lessons, 2);
    later.course.restore({.preferences = profile.changes().preferences, .lessons = profile.changes().lessons},
                         false);
    later.course.apply(learn::Begin{lesson.id});
    later.finish_step();
    EXPECT_EQ(later.course.progress_in(lesson), (LessonProgress{0, true}));
}

TEST(Lessons, NudgeALearnerWhoWaitsAndRepeatOnANewBoard) {
    Classroom room(shipped_lessons, 1);
    room.course.apply(learn::Begin{"solving-1-sliding"});
    room.settle();
    const Board first = room.course.attempt()->board();
    EXPECT_EQ(room.course.attempt()->remark(), "");
    room.course.update(31);
    EXPECT_NE(room.course.attempt()->remark(), "");
    EXPECT_EQ(room.course.attempt()->remark(), room.course.attempt()->step().nudge);
    room.course.apply(learn::Repeat{});
    room.settle();
    EXPECT_NE(room.course.attempt()->board(), first);
}

TEST(Lessons, UndoTakesBackOneMoveAndStartingOverAll) {
    OneStep room(
        R"("task": "slide", "start": "1 2 3/0 4 6/7 5 8", "live": "{moves}", "done": "In {moves}.")");
    const Board start = room.attempt().board();
    room.course.apply(learn::Undo{});
    EXPECT_EQ(room.attempt().board(), start);
    for (const Move move : moves_of("URR")) room.course.apply(learn::Slide{move});
    room.course.apply(learn::Undo{});
    EXPECT_EQ(room.attempt().board(), start.after(moves_of("UR")));
    EXPECT_EQ(room.attempt().live_text(), "2");

    room.course.apply(learn::StartOver{});
    EXPECT_EQ(room.attempt().board(), start);
    EXPECT_EQ(room.attempt().live_text(), "0");
    EXPECT_EQ(room.attempt().remark(), "");

    for (const Move move : moves_of("RDR")) room.course.apply(learn::Slide{move});
    room.course.apply(learn::Undo{});
    room.course.apply(learn::StartOver{});
    EXPECT_EQ(room.attempt().board(), room.attempt().step().goal);
    EXPECT_EQ(room.attempt().remark(), "In 3.");
}

TEST(Lessons, AMoveOffTheShortestWayIsWarnedOfUntilItIsTakenBack) {
    OneStep room(R"("task": "slide", "start": "1 2 3/0 4 6/7 5 8", "shortest": true, "nudge": "Think.")");
    room.course.apply(learn::Slide{Move::up});
    room.course.apply(learn::AskForHelp{});
    room.course.apply(learn::AskForHelp{});
    EXPECT_THAT(room.attempt().remark(), HasSubstr("longer than the shortest"));
    EXPECT_EQ(room.attempt().hint(), Move::down);
    room.course.apply(learn::Tap{8});
    EXPECT_EQ(room.attempt().remark(), "8 is not in line with the gap, so it cannot slide yet.");
    EXPECT_EQ(room.attempt().hint(), Move::down);
    room.course.apply(learn::Undo{});
    EXPECT_EQ(room.attempt().tone(), Attempt::Tone::plain);
    EXPECT_EQ(room.attempt().hint(), Move::right);
}

/// Why a node is not the next of A*, worked out from the trace alone.
std::string cause_against(const Moment& moment, NodeId node, NodeId next) {
    const Trace& trace = moment.trace();
    if (moment.state_of(node) != NodeState::open) return "That board has been examined.";
    if (trace[node].g + trace[node].h > trace[next].g + trace[next].h) return "Another board goes before";
    return trace[node].h > trace[next].h ? "A tie goes to the least h." : "A tie goes to the older board.";
}

TEST(Lessons, EachWrongPickIsToldItsTrueCause) {
    std::set<std::string> causes;
    for (int seed = 0; seed < 10; ++seed) {
        OneStep room(R"("task": "pick", "search": "astar:misplaced", "walk": 12, "steps": 8)", seed);
        const PickTask& task = *room.attempt().task<PickTask>();
        while (!room.attempt().is_done()) {
            const Step step = task.moment().step();
            for (NodeId node = 0; node < task.moment().node_count(); ++node) {
                if (node == task.next()) continue;
                const std::string cause = cause_against(task.moment(), node, task.next());
                causes.insert(cause);
                room.course.apply(learn::Pick{node});
                ASSERT_THAT(room.attempt().remark(), HasSubstr(cause));
                ASSERT_EQ(task.moment().step(), step);
            }
            room.course.apply(learn::Pick{task.next()});
            ASSERT_EQ(room.attempt().tone(), Attempt::Tone::right);
        }
    }
    EXPECT_EQ(causes.size(), 4U);
}

TEST(Lessons, TypedDigitsEndWithTheirStepAndTheSecondSlipBringsTheNudge) {
    OneStep room(R"("task": "number", "answer": "12", "nudge": "A dozen.")");
    room.enter(3);
    EXPECT_EQ(room.attempt().remark(), "3 is too low.");
    room.enter(123'456'789);
    EXPECT_EQ(room.attempt().remark(), "1,234,567 is too high. A dozen.");
    room.course.apply(learn::Press{KeypadKey::of_digit('1')});
    room.course.apply(learn::Repeat{});
    room.settle();
    EXPECT_EQ(room.attempt().task<NumberTask>()->typed(), "");
}

TEST(Lessons, OursChangeLanguageInMidStepAndThePlayersOwnStayAsWritten) {
    const OneStepFolder one(
        R"("task": "number", "answer": "children", "start": "0 ? ?/? ? ?/? ? ?", "nudge": "Try {children}.")");
    const ScratchFolder empty;
    const auto french = std::make_shared<Language>(*find_language("fr"));
    french->translations.put("one", "Go", {"Allez"});
    french->translations.put("one", "Try {children}.", {"Essayez {children}."});
    french->translations.put("", "{number} is too high.", {"{number}, c'est trop."});
    for (const bool is_ours : {true, false}) {
        ManualExecutor executor;
        std::vector folders{one.folder.path(), empty.path()};
        if (!is_ours) std::swap(folders.front(), folders.back());
        Course course(executor.solvers(), test_files(), folders, Random(1));
        course.apply(learn::Begin{"one"});
        do {
            course.update(0);
        } while (executor.run_all());
        for (int slip = 0; slip < 2; ++slip) {
            course.apply(learn::Press{KeypadKey::of_digit('9')});
            course.apply(learn::Press{{KeypadKey::Kind::enter}});
        }
        EXPECT_EQ(course.attempt()->remark(), "9 is too high. Try 2.");
        use_language(french);
        EXPECT_EQ(course.attempt()->sentence(), is_ours ? "Allez" : "Go");
        EXPECT_EQ(course.attempt()->remark(),
                  is_ours ? "9, c'est trop. Essayez 2." : "9, c'est trop. Try 2.");
        use_language(nullptr);
    }
}

TEST(Lessons, WhatIsNotOfThisTaskOrThisBoardIsIgnored) {
    OneStep room(R"("task": "tap")");
    const Board start = room.attempt().board();
    for (const LearnCommand& stray : std::vector<LearnCommand>{
             learn::Tap{9}, learn::Tap{no_cell}, learn::Slide{start.legal_moves().front()}, learn::Pick{0},
             learn::Choose{0}, learn::Undo{}, learn::GoOn{}, learn::Begin{"none"}}) {
        room.course.apply(stray);
        ASSERT_NE(room.course.attempt(), nullptr);
        EXPECT_EQ(room.attempt().board(), start);
        EXPECT_EQ(room.attempt().remark(), "");
    }
}

TEST(Lessons, SayWhenMemoryRanOut) {
    struct Starved final : Executor {
        void start(std::function<void()> work, std::stop_source /*stop*/) override {
            if (jobs_left == 0) throw std::bad_alloc();
            --jobs_left;
            work();
        }
        int jobs_left = 0;
    } executor;

    Course unread({executor, default_table_store()}, test_files(), {shipped_lessons}, Random(1));
    unread.update(0);
    EXPECT_EQ(unread.fault(), "The lessons could not be read: there is not enough memory.");

    executor.jobs_left = 1;
    Course course({executor, default_table_store()}, test_files(), {shipped_lessons}, Random(1));
    course.update(0);
    course.apply(learn::Begin{"solving-1-sliding"});
    course.update(0);
    EXPECT_EQ(course.take_requests().at(0).as<command::Notify>()->text,
              "solving-1-sliding.json, step 1: there is not enough memory.");
    EXPECT_EQ(course.lesson(), nullptr);
}

TEST(Lessons, AFaultyFileIsNamedWithItsCauseAndCostsNoOther) {
    const auto with_step = [](const std::string& keys) {
        return R"({"track": "search", "title": "T", "steps": [{"say": "Go", )" + keys + "}]}";
    };
    const std::vector<std::pair<std::string, std::string>> faults{
        {"", "line 1"},
        {"[]", "not an object"},
        {R"({"track": "search", "title": "T"})", "steps"},
        {with_step(R"("task": "dance")"), "task"},
        {with_step(R"("task": "slide", "wlak": 3)"), "wlak"},
        {with_step(R"("task": "slide", "walk": "three")"), "a number"},
        {with_step(R"("task": "slide", "start": "1 1 ?/? ? ?/? ? ?")"), "appears twice"},
        {with_step(R"("task": "slide", "done": "{manhatan}")"), "manhatan"},
        {with_step(R"("task": "slide", "live": "{distance}")"), "too slow"},
        {with_step(R"("task": "slide", "live": "{pdb}")"), "too slow"},
        {with_step(R"("task": "slide", "same-board": true)"), "no step before"},
        {with_step(R"("task": "pick", "search": "human")"), "no tree"}};
    const ScratchFolder folder;
    std::ofstream(folder.path() / "good.json") << "\xEF\xBB\xBF// saved on Windows\r\n"
                                               << with_step(R"("task": "slide")");
    for (const auto& [text, cause] : faults) {
        std::ofstream(folder.path() / "bad.json") << text;
        const Shelf shelf = read_lessons(*test_files(), {folder.path()});
        EXPECT_EQ(shelf.lessons.size(), 1U);
        ASSERT_EQ(shelf.faults.size(), 1U) << text;
        EXPECT_TRUE(shelf.faults[0].starts_with("bad.json")) << shelf.faults[0];
        EXPECT_NE(shelf.faults[0].find(cause), std::string::npos) << shelf.faults[0];
    }
}

}  // namespace
}  // namespace tilewise
