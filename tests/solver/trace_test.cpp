#include <set>

#include <gtest/gtest.h>

#include "solver/analysis/trace/tree_export.h"
#include "solver/analysis/trace/tree_layout.h"
#include "solver/puzzle/scramble.h"
#include "tests/support/boards.h"
#include "tests/support/process.h"

namespace tilewise {
namespace {

Trace exercise_trace(std::string_view strategy, std::string_view heuristic = "") {
    return {board_of("283164705"), spiral_goal({3, 3}), method_of(strategy, heuristic), {}};
}

std::vector<std::string> boards_in(const Moment& moment, std::size_t list) {
    std::vector<std::string> boards;
    for (const NodeId id : moment.members(list, 0, SIZE_MAX))
        boards.push_back(to_text(moment.trace().board_of(id)));
    return boards;
}

class EveryTree : public testing::TestWithParam<std::string_view> {
protected:
    /// Seeded boards, orders and heuristics, small enough to check at every step.
    static std::vector<Trace> traces() {
        Random random(5);
        std::vector<Trace> all;
        for (const Size size : {Size{3, 3}, Size{2, 3}, Size{3, 3}, Size{4, 4}, Size{3, 3}, Size{5, 5}}) {
            Method method = method_of(GetParam(), all.size() % 2 == 0 ? "nilsson" : "manhattan");
            random.shuffle(std::span<Move>(method.parameters.order));
            method.parameters.beam_width = 3;
            const Board goal = random.pick(goals_of(size, random));
            all.emplace_back(walk_scramble(goal, 9 + 4 * static_cast<int>(all.size()), random), goal, method,
                             Trace::Limits{.steps = 400});
        }
        all.emplace_back(all[0].goal(), all[0].goal(), all[0].method(), Trace::Limits());
        return all;
    }
};

TEST_P(EveryTree, CountsAndOutcomeAreThoseOfAnUnwatchedSearch) {
    for (const Trace& trace : traces()) {
        SearchRun run(trace.start(), trace.goal(), trace.method());
        for (Step step = 0; step <= trace.last_step(); ++step) {
            ASSERT_EQ(trace.counts_at(step), run.progress().counts);
            if (step < trace.last_step()) run.advance(1);
        }
        if (!trace.result()) continue;
        EXPECT_EQ(trace.result()->moves, run.result().moves);
        EXPECT_EQ(trace.result()->status, run.result().status);
    }
}

TEST_P(EveryTree, SteppingBackAndJumpingGiveTheStatesOfSteppingForward) {
    for (const Trace& trace : traces()) {
        const auto state = [](const Moment& moment) {
            std::vector<std::vector<NodeId>> lists;
            for (const auto path : moment.lit_paths()) lists.emplace_back(path.begin(), path.end());
            for (std::size_t list = 0; list < moment.lists().size(); ++list)
                lists.push_back(moment.members(list, 0, SIZE_MAX));
            return lists;
        };
        Moment moment(trace);
        std::vector<std::vector<std::vector<NodeId>>> forward;
        for (Step step = 0; step <= trace.last_step(); ++step) {
            moment.go_to(step);
            forward.push_back(state(moment));
        }
        for (Step step = trace.last_step(); step-- > 0;) {
            moment.go_to(step);
            ASSERT_EQ(state(moment), forward[step]);
            Moment jumper(trace);
            jumper.go_to(step);
            ASSERT_EQ(state(jumper), forward[step]);
        }
    }
}

TEST_P(EveryTree, TheFrontOfAListIsExaminedNextAndNoBoardIsKeptTwice) {
    for (const Trace& trace : traces()) {
        Moment moment(trace);
        for (Step step = 0; step < trace.last_step(); ++step) {
            moment.go_to(step);
            if (trace.procedure().keeps == Procedure::Keeps::path) {
                ASSERT_EQ(moment.node_count(), trace.counts_at(step).generated);
                ASSERT_EQ(moment.lists()[0].size, step == 0 ? 0 : trace[moment.current()].g + 1);
                continue;
            }
            const NodeId next = trace.current_at(step + 1);
            ASSERT_EQ(moment.members(trace[next].from_goal ? 1 : 0, 0, 1), std::vector{next});
            if (step % 50 != 0) continue;
            std::set<std::string> kept;
            for (const std::size_t list : {0, 1}) {
                for (const std::string& board : boards_in(moment, list))
                    ASSERT_TRUE(kept.insert(board).second);
            }
        }
    }
}

TEST_P(EveryTree, TheLitPathIsTheSolutionAndEveryStepIsToldByARule) {
    for (const Trace& trace : traces()) {
        const std::vector<Rule> rules = rules_of(trace.method());
        for (Step step = 0; step <= trace.last_step(); ++step) {
            const Narration told = narrate(trace, step);
            ASSERT_EQ(std::ranges::count(rules, told.phase, &Rule::phase), 1) << told.sentence;
        }
        if (!trace.result() || !trace.result()->solved()) continue;
        std::vector<NodeId> path = trace.solution_paths()[0];
        path.insert(path.end(), trace.solution_paths()[1].rbegin(), trace.solution_paths()[1].rend());
        ASSERT_EQ(path.size(), trace.result()->moves.size() + 1);
        for (std::size_t made = 0; made < path.size(); ++made)
            EXPECT_EQ(trace.board_of(path[made]),
                      trace.start().after(std::span(trace.result()->moves).first(made)));
    }
}

TEST_P(EveryTree, TheLayoutKeepsNodesApartAndParentsOverTheirChildren) {
    for (const Trace& trace : traces()) {
        const TreeLayout layout(trace, trace.nodes_at(trace.last_step()));
        std::map<NodeId, std::vector<float>> children;
        std::size_t placed = 0;
        for (int depth = 0; depth < layout.rows(); ++depth) {
            float free_from = 0;
            for (const auto& [x, id] : layout.row(depth)) {
                ASSERT_EQ(trace[id].g, depth);
                ASSERT_GE(x, free_from - 1e-3);
                free_from = x + 1;
                if (depth > 0) children[trace[id].parent].push_back(x);
                ++placed;
            }
        }
        EXPECT_EQ(placed, layout.size());
        for (const auto& [parent, places] : children)
            EXPECT_NEAR(layout.x(parent), (places.front() + places.back()) / 2, 1e-3);
    }
}

TEST_P(EveryTree, GraphvizReadsTheDotAndTheSvgIsWellFormed) {
    const Trace trace(board_of("283164705"), spiral_goal({3, 3}), method_of(GetParam()), {.steps = 30});
    Moment moment(trace);
    moment.go_to(trace.last_step());
    const Finished counted = Process({"gc", "-n"}, to_dot(moment)).wait();
    EXPECT_EQ(std::stoul(counted.out), moment.node_count());
    EXPECT_EQ(counted.err, "");
    const Finished parsed =
        Process({"xmllint", "--xpath", "count(//*[local-name()='rect'][@rx])", "-"}, to_svg(moment)).wait();
    EXPECT_EQ(std::stoul(parsed.out), moment.node_count());
}

std::vector<std::string_view> strategies_with_trees() {
    std::vector<std::string_view> ids;
    for (const StrategyInfo& info : strategies()) {
        if (info.procedure != nullptr) ids.push_back(info.id);
    }
    return ids;
}

INSTANTIATE_TEST_SUITE_P(Trace, EveryTree, testing::ValuesIn(strategies_with_trees()));

TEST(Trace, AStarAtStepFourOfTheExercise) {
    const Trace trace = exercise_trace("astar");
    Moment moment(trace);
    moment.go_to(4);
    EXPECT_EQ(trace.counts_at(4), (Counts{4, 10}));
    EXPECT_EQ(boards_in(moment, 0),
              (std::vector<std::string>{"1 2 3/0 8 4/7 6 5", "2 3 0/1 8 4/7 6 5", "2 8 3/0 1 4/7 6 5",
                                        "2 8 3/1 4 0/7 6 5", "2 8 3/1 6 4/0 7 5", "2 8 3/1 6 4/7 5 0"}));
    EXPECT_EQ(moment.lists()[1].size, 4);
    EXPECT_EQ(values_text(trace, moment.current()), "3 + 2 = 5");
    EXPECT_EQ(narrate(trace, 4).sentence,
              "#4 had the least f (5). It gave 1 new board (D); R only undoes the last move.");
    EXPECT_EQ(narrate(trace, 6).sentence,
              "#6 had the least f (5). It is the goal: the path read back has 5 moves.");
}

TEST(Narration, ATieNamesTheBoardThatWonIt) {
    // The first board's two children are both one move from the start.
    const Trace trace(board_of("1 2 3/4 5 6/0 7 8"), standard_goal({3, 3}), method_of("ucs"), {});
    EXPECT_EQ(narrate(trace, 1).tie, "");
    EXPECT_EQ(narrate(trace, 2).tie,
              "#2 tied with 1 other at g = 1, and went first because it is the older.");
}

TEST(Trace, WhatIsLeftInOpenIsAsTheExercisePublishes) {
    for (const auto& [strategy, left] : {std::pair("bfs", 27),
                                         {"bounded-dfs", 1},
                                         {"best-first", 6},
                                         {"local", 27},
                                         {"hill", 6},
                                         {"dfs", 2741}}) {
        const Trace trace = exercise_trace(strategy);
        Moment moment(trace);
        moment.go_to(trace.last_step());
        EXPECT_EQ(moment.lists()[0].size, left) << strategy;
        EXPECT_EQ(trace.board_of(moment.current()), trace.goal());
        const std::vector<NodeId> whole = moment.members(0, 0, SIZE_MAX);
        EXPECT_EQ(moment.members(0, left / 2, 700),
                  std::vector(whole.begin() + left / 2, whole.begin() + std::min(left, left / 2 + 700)));
    }
}

TEST(Trace, EachKindOfHappeningIsTold) {
    const auto tells = [](const Trace& trace, std::string_view words) {
        for (Step step = 0; step <= trace.last_step(); ++step) {
            if (narrate(trace, step).sentence.find(words) != std::string::npos) return true;
        }
        return false;
    };
    const Trace hard(board_of("867254301"), standard_goal({3, 3}), method_of("astar", "nilsson"), {});
    EXPECT_TRUE(tells(hard, "a duplicate, dropped"));
    EXPECT_TRUE(tells(hard, "so it is updated"));
    EXPECT_TRUE(tells(hard, "so it is reopened"));
    EXPECT_TRUE(tells(exercise_trace("bounded-dfs"), "at the depth limit of 10"));
    EXPECT_TRUE(tells(exercise_trace("iddfs"), "a new round begins at the start, with a bound of 5"));
    EXPECT_TRUE(tells(exercise_trace("idastar", "misplaced"), "cut off, past the bound of 4"));
    EXPECT_TRUE(tells(exercise_trace("bidirectional"), "The two paths join into 5 moves"));
}

}  // namespace
}  // namespace tilewise
