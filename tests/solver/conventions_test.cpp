#include <algorithm>
#include <map>
#include <set>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "solver/analysis/classroom/expansions.h"
#include "solver/puzzle/goal.h"
#include "solver/puzzle/scramble.h"
#include "tests/support/boards.h"
#include "tests/support/process.h"
#include "tests/support/tables.h"

namespace tilewise {
namespace {

/// The loop as docs/classroom.md defines it, with plain lists.
class PlainSearch {
public:
    PlainSearch(Board goal, const Method& method)
        : goal_(std::move(goal)),
          id_(method.strategy->id),
          rules_(method.as_followed().parameters),
          manhattan_(find_heuristic("manhattan")->make(goal_, {})) {}

    std::vector<std::string> examined_from(const Board& start, std::size_t most) {
        std::vector<std::string> examined;
        open_ = {{start, 0, 0, ""}};
        while (!open_.empty() && examined.size() < most) {
            const auto best =
                std::ranges::min_element(open_, {}, [&](const Node& node) { return rank(node); });
            const Node node = std::move(*best);
            open_.erase(best);
            if (skips_closed(*rules_.repeats) && closed_.contains(to_text(node.board))) continue;
            closed_[to_text(node.board)] = node.g;
            examined.push_back(to_text(node.board));
            if (node.board == goal_ || expand(node)) break;
        }
        return examined;
    }

private:
    struct Node {
        Board board;
        int g;
        int age;
        std::string parent;
    };

    std::tuple<double, std::vector<int>, int> rank(const Node& node) const {
        if (id_ == "bfs" || id_ == "dfs") return {0, {}, id_ == "bfs" ? node.age : -node.age};
        const double h = id_ == "ucs" ? 0 : manhattan_->estimate(node.board.tiles());
        std::vector<int> tie;
        if (rules_.ties == Ties::least_h) tie = {static_cast<int>(h)};
        if (rules_.ties == Ties::newer) tie = {-node.age};
        for (const Tile tile : node.board.tiles()) {
            if (goes_by_board(rules_.ties)) tie.push_back(tie_weight(tile, rules_.ties));
        }
        return {id_ == "greedy" ? h : node.g + (id_ == "weighted-astar" ? rules_.weight : 1) * h, tie,
                node.age};
    }

    bool enters(const Node& child, const Node& from) {
        const std::string name = to_text(child.board);
        const auto waiting = std::ranges::find(open_, child.board, &Node::board);
        switch (*rules_.repeats) {
            case Repeats::drop: return waiting == open_.end() && !closed_.contains(name);
            case Repeats::closed: return !closed_.contains(name);
            case Repeats::parent: return name != from.parent;
            case Repeats::late:
            case Repeats::none: return true;
            case Repeats::update: break;
        }
        if (waiting == open_.end()) return !closed_.contains(name) || child.g < closed_[name];
        waiting->g = std::min(waiting->g, child.g);
        return false;
    }

    /// Returns whether the search ends at a child.
    bool expand(const Node& node) {
        for (const Move move : rules_.order) {
            if (!node.board.can_slide(move)) continue;
            Node child{node.board, node.g + cost_of(node.board.tile_moved_by(move), rules_.cost), ++ages_,
                       to_text(node.board)};
            child.board.slide(move);
            if (!enters(child, node)) continue;
            open_.push_back(child);
            if (rules_.goal_test == GoalTest::generated && child.board == goal_) return true;
        }
        return false;
    }

    Board goal_;
    std::string_view id_;
    Parameters rules_;
    std::shared_ptr<const Heuristic> manhattan_;
    std::vector<Node> open_;
    std::map<std::string, int> closed_;
    int ages_ = 0;
};

TEST(Conventions, EveryMixExaminesWhatThePlainLoopDoes) {
    constexpr std::size_t most = 120;
    Random random(1);
    for (const char* strategy : {"bfs", "dfs", "ucs", "greedy", "astar", "weighted-astar"}) {
        for (const auto& ties : tie_conventions) {
            for (const auto& repeats : repeat_conventions) {
                for (int mix = 0; mix < 4; ++mix) {
                    Method method = method_of(strategy);
                    method.parameters = {.ties = ties.value,
                                         .goal_test = goal_test_conventions[mix % 2].value,
                                         .repeats = repeats.value,
                                         .cost = cost_conventions[mix / 2].value};
                    std::swap(method.parameters.order[0], method.parameters.order[random.below(4)]);
                    const Board goal = spiral_goal({3, 2 + random.below(2)});
                    const Board start = walk_scramble(goal, 3 + random.below(16), random);
                    std::vector<std::string> examined;
                    watch_expansions(start, goal, method, test_context(), [&](Cells cells, NodeValues) {
                        examined.push_back(to_text(Board(goal.size(), {cells.begin(), cells.end()})));
                        return examined.size() < most;
                    });
                    ASSERT_EQ(examined, PlainSearch(goal, method).examined_from(start, most))
                        << strategy << " " << ties.id << " " << repeats.id << " " << mix;
                }
            }
        }
    }
}

TEST(Conventions, NoMixClaimsMoreThanIsTrue) {
    const Board goal = standard_goal({3, 2});
    Random random(2);
    for (const auto& [board, distance] : all_distances(goal)) {
        for (const char* strategy : {"bfs", "dfs", "ucs", "greedy", "astar", "weighted-astar"}) {
            Method method = method_of(strategy);
            method.parameters = {.ties = random.pick(tie_conventions).value,
                                 .goal_test = random.pick(goal_test_conventions).value,
                                 .repeats = repeat_conventions[random.below(4)].value,
                                 .cost = random.pick(cost_conventions).value};
            const Result result = solve(board, goal, method);
            ASSERT_TRUE(reaches(board, result.moves, goal));
            ASSERT_LE(result.lower_bound, distance) << strategy << " " << to_text(board);
        }
    }
}

TEST(Conventions, NamingAStrategysOwnRuleChangesNothing) {
    const Board goal = standard_goal({3, 3});
    for (const auto& [board, method, examined] :
         {std::tuple("628715403", method_of("astar", "nilsson"), 148U),
          {"067153824", method_of("weighted-astar"), 505U}}) {
        Method named = method;
        named.parameters.repeats = Repeats::update;
        EXPECT_EQ(solve(board_of(board), goal, method).counts->examined, examined);
        EXPECT_EQ(solve(board_of(board), goal, named).counts->examined, examined);
    }
}

TEST(Conventions, ColumbiasPublishedCountsComeOut) {
    const auto solved = [](const char* board, const char* strategy, const char* order) {
        return nlohmann::json::parse(run_cli({"solve", board, "--goal", "blank-first", "--strategy", strategy,
                                              "--order", order, "--json"})
                                         .out);
    };
    EXPECT_EQ(solved("125340678", "BFS", "UDLR")["expanded"], 10);
    EXPECT_EQ(solved("864213570", "bfs", "UDLR")["expanded"], 166'786);
    const nlohmann::json deep = solved("125340678", "dfs", "RLDU");
    EXPECT_EQ(deep["expanded"], 181'437);
    EXPECT_EQ(deep["max_depth"], 66'125);
}

}  // namespace
}  // namespace tilewise
