#include <fstream>

#include <gtest/gtest.h>

#include "game/model/learn/course.h"
#include "tests/game/table.h"
#include "tests/game/test_files.h"
#include "tests/support/process.h"

namespace tilewise {
namespace {

constexpr const char* shipped_lessons = TILEWISE_SOURCE "/assets/lessons";

/// Does one thing towards the end of a step. Sliding and picking use only what the help shows.
void act_as_a_learner(Attempt& attempt) {
    const Board board = attempt.board();
    for (int helps = 0; helps < 3; ++helps) attempt.ask_for_help();
    switch (attempt.step().task) {
        case Task::slide: return attempt.slide(attempt.hint().value_or(board.legal_moves().front()));
        case Task::pick: return attempt.pick(attempt.hinted_node());
        case Task::tap:
        case Task::swap:
            for (int cell = 0; cell < board.size().cells(); ++cell) attempt.tap(cell);
            return;
        default:
            attempt.answer(attempt.exercise().answer + 1);
            EXPECT_EQ(attempt.tone(), Attempt::Tone::wrong);
            attempt.answer(attempt.exercise().answer);
    }
}

struct Classroom {
    Classroom(const std::filesystem::path& folder, int seed)
        : course(executor, test_files(), {folder}, Random(seed)) {
        settle();
    }

    void settle() {
        do {
            course.update(0);
        } while (executor.run_all());
    }

    void finish_step() {
        settle();
        Attempt* attempt = course.attempt();
        ASSERT_NE(attempt, nullptr) << course.take_complaint().value_or("");
        ASSERT_FALSE(attempt->is_done());
        for (int acts = 0; acts < 400 && !attempt->is_done(); ++acts) act_as_a_learner(*attempt);
        ASSERT_TRUE(attempt->is_done()) << attempt->step().say;
        const std::string shown = attempt->step().say + attempt->remark() + attempt->live_text();
        EXPECT_EQ(shown.find('{'), std::string::npos) << shown;
        course.go_on();
    }

    ManualExecutor executor;
    Course course;
};

TEST(Lessons, EachIsPlayedToItsEndOnManyBoards) {
    for (int seed = 0; seed < 20; ++seed) {
        Classroom room(shipped_lessons, seed);
        ASSERT_EQ(room.course.shelf()->faults, std::vector<std::string>());
        ASSERT_EQ(room.course.shelf()->lessons.size(), 14U);
        for (const Lesson& lesson : room.course.shelf()->lessons) {
            SCOPED_TRACE(lesson.id);
            room.course.begin(lesson);
            for (std::size_t step = 0; step < lesson.steps.size(); ++step)
                ASSERT_NO_FATAL_FAILURE(room.finish_step());
            EXPECT_TRUE(room.course.progress_in(lesson).is_finished);
        }
    }
}

TEST(Lessons, NudgeALearnerWhoWaitsAndRepeatOnANewBoard) {
    Classroom room(shipped_lessons, 1);
    room.course.begin(room.course.shelf()->lessons.front());
    room.settle();
    const Board first = room.course.attempt()->board();
    EXPECT_EQ(room.course.attempt()->remark(), "");
    room.course.update(31);
    EXPECT_NE(room.course.attempt()->remark(), "");
    EXPECT_EQ(room.course.attempt()->remark(), room.course.attempt()->step().nudge);
    room.course.repeat();
    room.settle();
    EXPECT_NE(room.course.attempt()->board(), first);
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
