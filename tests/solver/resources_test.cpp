#include <sstream>
#include <thread>

#include <gmock/gmock.h>
#include <malloc.h>
#include <nlohmann/json.hpp>
#include <sched.h>

#include "solver/analysis/trace/tree_layout.h"
#include "solver/puzzle/scramble.h"
#include "solver/search/memory_budget.h"
#include "solver/support/in_turns.h"
#include "solver/tables/table_store.h"
#include "tests/support/boards.h"
#include "tests/support/process.h"

namespace tilewise {
namespace {

using testing::HasSubstr;

Board scrambled(Size size) {
    Random random(1);
    return uniform_scramble(standard_goal(size), random);
}

#ifndef _WIN32
TEST(Cores, AreThoseOfTheAffinityMask) {
    int cores = 0;
    std::jthread([&cores] {
        cpu_set_t one;
        CPU_ZERO(&one);
        CPU_SET(sched_getcpu(), &one);
        sched_setaffinity(0, sizeof one, &one);
        cores = all_cores();
    }).join();
    EXPECT_EQ(cores, 1);
}
#endif

TEST(MemoryLimit, SaturatesWhereASizeHas32Bits) {
    EXPECT_EQ(bytes_in_megabytes<std::uint32_t>(4095), 0xfff00000U);
    EXPECT_EQ(bytes_in_megabytes<std::uint32_t>(4096), UINT32_MAX);
    EXPECT_EQ(bytes_in_megabytes<std::uint32_t>(1'000'000'000), UINT32_MAX);
    EXPECT_EQ(bytes_in_megabytes<std::uint64_t>(8192), std::uint64_t{1} << 33);
}

TEST(MemoryLimit, ATableFilledInTurnsTakesNoMoreThanItsNewSize) {
    for (const std::size_t count : {items_a_turn - 1, items_a_turn, 3 * items_a_turn + 1}) {
        MemoryBudget budget(count * sizeof(int));
        std::pmr::vector<int> table(count / 2, 1, &budget);
        fill_in_turns(table, count, 7);
        EXPECT_EQ(table, std::pmr::vector<int>(count, 7));
    }
}

TEST(MemoryLimit, CountsTheBeamsOfAutomatic) {
    const Result result = solve(scrambled({8, 8}), standard_goal({8, 8}),
                                {.time_limit = 1, .memory_limit_mb = 2, .threads = 8});
    EXPECT_TRUE(result.solved());
    EXPECT_GT(result.peak_bytes, 0U);
    EXPECT_LE(result.peak_bytes, bytes_in_megabytes(2));
}

TEST(MemoryLimit, EndsARecordButNotASearchThatNeedsNoMemory) {
    Method method = method_of("iddfs");
    method.memory_limit_mb = 4;
    const Trace trace(board_of("647850321"), standard_goal({3, 3}), method, {});
    EXPECT_FALSE(trace.result());
    EXPECT_LT(trace.bytes(), bytes_in_megabytes(3));
}

TEST(Trace, GivesTheBoardsOfADeepTree) {
    const Trace trace(scrambled({5, 5}), standard_goal({5, 5}), method_of("dfs"), {.steps = 500});
    ASSERT_GT(trace[trace.current_at(500)].depth, 300);
    ASSERT_EQ(trace.board_of(0), trace.start());
    for (NodeId id = 1; id < trace.nodes_at(500); ++id)
        ASSERT_EQ(trace.board_of(id), trace.board_of(trace[id].parent).after(trace[id].move));
}

#ifndef _WIN32
/// Sanitizers bring their own allocator, and reserve more addresses than any limit allows.
class RealMemory : public testing::Test {
protected:
    void SetUp() override {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
        GTEST_SKIP();
#endif
    }

    static std::size_t heap_in_use() {
        const struct mallinfo2 heap = mallinfo2();
        return heap.uordblks + heap.hblkhd;
    }

    /// Runs the command line on a machine that has only so much, and no tables yet.
    Finished run_within(int megabytes, const std::vector<std::string>& command) const {
        std::vector<std::string> arguments{"env", "XDG_CACHE_HOME=" + cache_.path().string(), "prlimit",
                                           fmt::format("--as={}", bytes_in_megabytes(megabytes)),
                                           TILEWISE_PROGRAMS "/tilewise-cli"};
        arguments.insert(arguments.end(), command.begin(), command.end());
        return Process(arguments).wait();
    }

    static std::vector<nlohmann::json> objects_in(const Finished& run) {
        std::vector<nlohmann::json> objects;
        std::istringstream lines(run.out);
        for (std::string line; std::getline(lines, line);) objects.push_back(nlohmann::json::parse(line));
        return objects;
    }

private:
    ScratchFolder cache_;
};

TEST_F(RealMemory, EverySearchCountsWhatItTakesOnTheLargestBoards) {
    const Board board = scrambled({20, 20});
    for (const StrategyInfo& strategy : strategies()) {
        if (strategy.procedure == nullptr) continue;
        const std::size_t before = heap_in_use();
        SearchRun run(board, standard_goal({20, 20}), method_of(strategy.id, "manhattan"));
        run.advance(10'000);
        constexpr std::size_t whatever_its_length = 100'000;
        EXPECT_LE(heap_in_use(), before + run.progress().peak_bytes * 102 / 100 + whatever_its_length)
            << strategy.id;
    }
}

TEST_F(RealMemory, ARecordItsLayoutAndItsSearchShareTheLimit) {
    for (const char* strategy : {"astar", "dfs", "beam", "idastar"}) {
        Method method = method_of(strategy);
        method.memory_limit_mb = 32;
        const std::size_t before = heap_in_use();
        const Trace trace(scrambled({20, 20}), standard_goal({20, 20}), method, {});
        const TreeLayout layout(trace, trace.nodes_at(trace.last_step()));
        EXPECT_LE(heap_in_use(), before + trace.bytes()) << strategy;
        // The record of the last step, which met the limit, may go a little over.
        const std::size_t searching = trace.result() ? trace.result()->peak_bytes : 0;
        EXPECT_LE(searching + trace.bytes(), bytes_in_megabytes(33)) << strategy;
    }
}

TEST_F(RealMemory, TheMachinesEndIsToldFromTheLimitAndTheNextBoardIsSolved) {
    const std::vector<std::string> command{
        "solve", to_text(scrambled({10, 10})), "123456708", "--strategy", "bfs", "--json"};
    const Finished run = run_within(40, command);
    const auto objects = objects_in(run);
    ASSERT_EQ(objects.size(), 2U) << run.err;
    EXPECT_EQ(objects[0]["status"], "limit");
    EXPECT_THAT(objects[0]["message"].get<std::string>(),
                HasSubstr("The machine ran out of memory after examining"));
    EXPECT_EQ(objects[1]["status"], "solved");
    EXPECT_EQ(run.code, 1);
}

TEST_F(RealMemory, EveryCommandSaysWhenTablesDoNotFitAndCarriesOn) {
    const std::string board = to_text(standard_goal({4, 4}).after(Move::up));
    for (std::vector<std::string> command : std::vector<std::vector<std::string>>{
             {"solve"}, {"estimate"}, {"review", "--moves", "L"}, {"compare", "--strategies", "astar:pdb"}}) {
        command.insert(command.end(), {board, board, "123456708", "--json"});
        const Finished run = run_within(30, command);
        const auto objects = objects_in(run);
        ASSERT_EQ(objects.size(), 3U) << command[0] << run.err;
        EXPECT_THAT(objects[0]["message"].get<std::string>(), HasSubstr("memory for the tables"));
        EXPECT_EQ(objects[1]["status"], "limit");
        EXPECT_FALSE(objects[2].contains("message"));
        EXPECT_EQ(run.code, 1);
    }
    for (const auto& command : std::vector<std::vector<std::string>>{
             {"tables", "build"}, {"scramble", "--size", "4x4", "--distance", "20"}}) {
        const Finished run = run_within(30, command);
        EXPECT_THAT(run.err, HasSubstr("there is not enough memory"));
        EXPECT_EQ(run.code, 1);
    }
}

TEST_F(RealMemory, WorkGoesOnWithoutTheThreadsThatHaveNoRoom) {
    const Finished run =
        run_within(40, {"solve", to_text(scrambled({5, 5})), "--threads", "8", "--memory-limit", "8"});
    EXPECT_EQ(run.code, 0) << run.err;
}

TEST_F(RealMemory, ATraceOrAPathMayBeLongerThanMemoryHolds) {
    const Finished trace = run_within(24, {"solve", "647850321", "--strategy", "bfs", "--trace", "--json"});
    EXPECT_EQ(trace.code, 0) << trace.err;
    EXPECT_GT(trace.out.size(), bytes_in_megabytes(24));
    EXPECT_THAT(trace.out.substr(trace.out.size() - 20), testing::EndsWith("}]}]}]}\n"));
    const Finished path =
        run_within(24, {"solve", to_text(scrambled({20, 20})), "--strategy", "human", "--path"});
    EXPECT_EQ(path.code, 0) << path.err;
    EXPECT_GT(path.out.size(), bytes_in_megabytes(24));
}
#endif

TEST(Catalog, ARowNeedsTablesJustIfItCannotBeMadeWithoutThem) {
    for (const HeuristicInfo& info : heuristics()) {
        const TableRequest none{.may_wait = false, .store = std::make_shared<TableStore>("")};
        EXPECT_EQ(info.needs_tables, info.make(standard_goal({3, 3}), none) == nullptr) << info.id;
    }
}

}  // namespace
}  // namespace tilewise
