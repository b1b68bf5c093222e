#include <list>
#include <map>
#include <regex>
#include <set>

#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include "solver/analysis/classroom/worksheet_pages.h"
#include "solver/formulas.h"
#include "tests/support/boards.h"
#include "tests/support/process.h"
#include "tests/support/tables.h"

namespace tilewise {
namespace {

using testing::HasSubstr;

/// Works a printed exercise. It is given nothing but the page, and takes no decision that the page does not
/// state: where one is missing, the test fails.
class Student {
public:
    explicit Student(std::string page)
        : page_(std::move(page)), start_(board_called("Start")), goal_(board_called("Goal")) {}

    /// As key.csv has them: the moves, the boards examined and generated, and those examined in order.
    std::string answer() {
        if (says("Set the bound")) {
            deepen();
        } else if (says("Begin a frontier")) {
            meet_in_the_middle();
        } else if (says("first layer")) {
            follow_beam();
        } else {
            follow_open_list();
        }
        return fmt::format(",{},{},{},{},", moves_, examined_.size(), generated_,
                           fmt::join(examined_, " > "));
    }

private:
    struct Node {
        Board board;
        std::string path;
        int g = 0;
        int age = 0;
        std::string parent;

        std::string name() const { return to_text(board); }
    };

    bool says(std::string_view words) const { return page_.find(words) != std::string::npos; }
    void needs(std::string_view words) const {
        if (!says(words)) throw std::runtime_error(fmt::format("the sheet does not say \"{}\"", words));
    }
    std::string after(const std::string& words) const {
        needs(words);
        return page_.substr(page_.find(words) + words.size(), 1000);
    }

    Board board_called(const std::string& caption) const {
        std::string cells = after(caption + "</caption><tr>");
        cells.erase(cells.find("</table>"));
        for (const auto& [tag, text] : {std::pair("<td></td>", " 0"), {"<tr>", "/"}, {"</?td>", " "}})
            cells = std::regex_replace(cells, std::regex(tag), text);
        return board_of(cells);
    }

    double h(const Board& board) const {
        if (!says("h estimates")) return 0;
        if (says("look it up")) return std::stod(after("<span>" + to_text(board) + ": <b>"));
        needs("The blank is not a tile");
        const std::map<std::string, std::string> meanings{
            {"h is the number of tiles that are not", "misplaced"},
            {"h is the rows and columns", "manhattan"},
            {"h is P + 3S. P is", "nilsson"},
            {"h is the straight lines", "euclidean"}};
        for (const auto& [words, id] : meanings) {
            if (says(words)) return read_heuristic(id).value()->make(goal_, {})->estimate(board.tiles());
        }
        throw std::runtime_error("the sheet does not define h");
    }

    /// Values that are equal on paper are equal here.
    static double exact(double value) { return std::round(value * 1e6); }
    double f(const Node& node) const {
        return exact(node.g + (says("f is their sum") ? 1 : std::stod(after("f is g + "))) * h(node.board));
    }

    std::vector<Node> children_of(const Node& node) {
        needs("say where the blank goes");
        std::vector<Node> children;
        for (const Move move : moves_of(after("hildren come in the order ").substr(0, 4))) {
            if (!node.board.can_slide(move)) continue;
            const int cost = says("costs its tile's number") ? node.board.tile_moved_by(move) : 1;
            children.push_back(
                {node.board.after(move), node.path + letter_of(move), node.g + cost, ++ages_, node.name()});
        }
        return children;
    }

    /// Returns whether it is the goal.
    bool examine(const Node& node) {
        examined_.push_back(node.name());
        moves_ = node.path;
        if (examined_.size() > WorksheetRequest::most_examined)
            throw std::runtime_error("it goes on too long");
        return node.board == goal_;
    }

    std::vector<double> rank_of(const Node& node) const {
        std::vector<double> rank{says("of least g")   ? node.g
                                 : says("of least h") ? exact(h(node.board))
                                                      : f(node)};
        if (says("ties go to the least h")) rank.push_back(exact(h(node.board)));
        if (says("ties go to the lesser board")) {
            needs("the lesser number where they first differ");
            for (const Tile tile : node.board.tiles())
                rank.push_back(tile == blank_tile && says("blank as the greatest") ? max_cells : tile);
        }
        needs("the older is the one that entered OPEN first");
        if (!says("go to the newer") && !says("go to the older")) needs("then to the older");
        rank.push_back(says("go to the newer") ? -node.age : node.age);
        return rank;
    }

    bool enters(const Node& child, const Node& parent) {
        const auto waiting = std::ranges::find(open_, child.board, &Node::board);
        if (says("Leave out any in CLOSED")) return !closed_.contains(child.name());
        if (says("Leave out its parent")) return child.name() != parent.parent;
        if (says("repeats too")) return true;
        needs("new unless its board has been met before");
        if (waiting == open_.end() && !closed_.contains(child.name())) return true;
        if (!says("Take any better path")) return false;
        needs("better only if its g is less");
        if (waiting == open_.end()) {
            needs("goes back to OPEN as a new board, and those made from it keep their own paths");
            return child.g < closed_[child.name()];
        }
        needs("keeps its age, and is not counted again");
        if (child.g < waiting->g) *waiting = {child.board, child.path, child.g, waiting->age, child.parent};
        return false;
    }

    void place(std::list<Node> children) {
        if (says(", by f")) {
            needs("as one block, with the least f in front, and equals as they were made");
            children.sort([&](const Node& one, const Node& other) { return f(one) < f(other); });
        }
        if (says("Put each ")) children.reverse();
        open_.splice(says("at the head") ? open_.begin() : open_.end(), children);
        if (says("Move the board of least"))
            open_.sort([&](const Node& one, const Node& other) { return rank_of(one) < rank_of(other); });
    }

    void follow_open_list() {
        needs("each that enters OPEN counts as generated");
        open_ = {{start_}};
        while (!open_.empty()) {
            const Node node = open_.front();
            open_.pop_front();
            if (says("If it was there already") && closed_.contains(node.name())) {
                needs("skipped gets no row");
                continue;
            }
            closed_[node.name()] = node.g;
            if (examine(node)) return;
            if (says(fmt::format("At depth {}, make no children", node.path.size()))) continue;
            std::list<Node> entering;
            for (const Node& child : children_of(node)) {
                if (!enters(child, node)) continue;
                entering.push_back(child);
                ++generated_;
                if (child.board != goal_ || !says("If a child is the goal")) continue;
                needs("No child is made after the goal, which is not examined");
                moves_ = child.path;
                return;
            }
            place(entering);
        }
    }

    bool descend(const Node& node, double bound, double& least_cut) {
        if (examine(node)) return true;
        if (says("At the bound's depth, turn back") && exact(node.g) == bound) {
            least_cut = exact(node.g + 1);
            return false;
        }
        for (const Node& child : children_of(node)) {
            if (child.name() == node.parent) continue;
            ++generated_;
            const double value = exact(child.g + h(child.board));
            if (value > bound) least_cut = std::min(least_cut, value);
            if (value <= bound && descend(child, bound, least_cut)) return true;
        }
        return false;
    }

    void deepen() {
        needs("made only when its turn comes, and never by undoing the last move");
        needs("even if it is cut off, and so does the start in each round");
        double least_cut = exact(h(start_));
        while (!descend({start_}, std::exchange(least_cut, HUGE_VAL), least_cut)) ++generated_;
    }

    void meet_in_the_middle() {
        needs("oldest first, all that one frontier held when the turn began");
        needs("equal in size, the start's has the turn");
        needs("The start, the goal and each new child count as generated");
        std::array<std::vector<Node>, 2> frontiers{{{{start_}}, {{goal_}}}};
        std::array<std::map<std::string, std::string>, 2> paths{
            {{{to_text(start_), ""}}, {{to_text(goal_), ""}}}};
        for (++generated_;;) {
            const int side = frontiers[1].size() < frontiers[0].size() ? 1 : 0;
            for (const Node& node : std::exchange(frontiers[side], {})) {
                examine(node);
                for (const Node& child : children_of(node)) {
                    if (!paths[side].emplace(child.name(), child.path).second) continue;
                    if (paths[1 - side].contains(child.name())) {
                        moves_ = paths[0][child.name()] + to_text(reversed(moves_of(paths[1][child.name()])));
                        return;
                    }
                    frontiers[side].push_back(child);
                    ++generated_;
                }
            }
        }
    }

    void follow_beam() {
        needs("least h first, and equals as they were made, which also says which are kept");
        needs("one that was not kept may be new again");
        std::set<std::string> met{to_text(start_)};
        for (std::list<Node> layer{{start_}}; !layer.empty();) {
            for (const Node& node : std::exchange(layer, {})) {
                if (examine(node)) return;
                for (const Node& child : children_of(node)) {
                    if (!met.insert(child.name()).second) continue;
                    layer.push_back(child);
                    ++generated_;
                }
            }
            layer.sort([&](const Node& one, const Node& other) {
                return exact(h(one.board)) < exact(h(other.board));
            });
            for (; layer.size() > std::stoul(after("Between layers, keep the ")); layer.pop_back())
                met.erase(layer.back().name());
        }
    }

    std::string page_;
    Board start_;
    Board goal_;
    std::list<Node> open_;
    std::map<std::string, int> closed_;
    int ages_ = 0;
    std::string moves_;
    std::vector<std::string> examined_;
    std::size_t generated_ = 1;
};

void expect_one_right_answer(const Method& method, std::uint64_t seed) {
    const WorksheetRequest request{
        spiral_goal({3, 2 + static_cast<int>(seed % 2)}), method, 2, {2, 30}, seed};
    const std::vector<Report> exercises = choose_exercises(request, test_context()).value();
    for (const Report& exercise : exercises) {
        const auto file = [&](WorksheetFile which) {
            return write_worksheet(which, request, {&exercise, 1}, Notation::blank, test_context());
        };
        ASSERT_THAT(file(WorksheetFile::key_table), HasSubstr(Student(file(WorksheetFile::sheets)).answer()));
    }
}

TEST(Worksheets, TheSheetAloneGivesTheKeyUnderEveryStrategyAndHeuristic) {
    std::uint64_t seed = 0;
    for (const StrategyInfo& strategy : strategies()) {
        if (strategy.procedure == nullptr) continue;
        for (const char* heuristic : {"misplaced", "manhattan", "nilsson", "euclidean", "pdb", "distance"}) {
            expect_one_right_answer({.strategy = &strategy,
                                     .heuristic = read_heuristic(heuristic).value(),
                                     .parameters = {.depth_limit = 5, .weight = 1.1, .beam_width = 2}},
                                    ++seed);
        }
    }
}

TEST(Worksheets, TheSheetAloneGivesTheKeyUnderEveryConvention) {
    Random random(1);
    for (const char* strategy : {"bfs", "dfs", "ucs", "greedy", "astar", "weighted-astar"}) {
        for (const auto& ties : tie_conventions) {
            for (const auto& repeats : repeat_conventions) {
                Method method = method_of(strategy, random.below(2) == 0 ? "manhattan" : "nilsson");
                method.parameters = {.ties = ties.value,
                                     .goal_test = random.pick(goal_test_conventions).value,
                                     .repeats = repeats.value,
                                     .cost = random.pick(cost_conventions).value};
                random.shuffle<Move>(method.parameters.order);
                const WorksheetRequest any{spiral_goal({3, 2}), method, 2, {2, 30}};
                if (choose_exercises(any, {})) expect_one_right_answer(method, 2 * random.below(1000));
            }
        }
    }
}

TEST(Worksheets, NoPageGrowsPastWhatABrowserOpens) {
    const WorksheetRequest request{standard_goal({3, 3}), method_of("astar"), 100, {150, 200}};
    const std::string key = write_worksheet(WorksheetFile::key, request,
                                            choose_exercises(request, {}).value(), Notation::blank, {});
    EXPECT_LT(key.size(), 12'100'000U);
    EXPECT_TRUE(key.find("Key to exercise 100") != std::string::npos &&
                key.find("trees would not fit") != std::string::npos);
    EXPECT_THAT(choose_exercises({standard_goal({20, 20}), method_of("bfs"), 1000, {150, 200}}, {}).error(),
                HasSubstr("at most 40 exercises"));
}

TEST(Worksheets, EachPageSaysWhichSetAndExerciseItIsOf) {
    const WorksheetRequest request{standard_goal({3, 3}), method_of("astar"), 1, {3, 4}, 4711};
    const std::vector<Report> exercises = choose_exercises(request, {}).value();
    for (const WorksheetFile file : worksheet_files)
        EXPECT_THAT(write_worksheet(file, request, exercises, Notation::blank, {}), HasSubstr("4711"));
    EXPECT_THAT(write_worksheet(WorksheetFile::key, request, exercises, Notation::blank, {}),
                HasSubstr("<figcaption>Exercise 1"));
}

TEST(Worksheets, ReplaceOnlyTheirOwnFiles) {
    const ScratchFolder folder;
    const std::vector<std::string> command{"worksheet", "--count", "1", "--out", folder.path().string()};
    ASSERT_EQ(run_cli(command).code, 0);
    ASSERT_EQ(run_cli(command).code, 0);
    EXPECT_THAT(read_file(folder.path() / "key.csv"), testing::StartsWith("\xEF\xBB\xBF"));
    const std::string edited = read_file(folder.path() / "sheets.html") + "<p>Due on Friday.</p>";
    folder.write("sheets.html", edited);
    EXPECT_EQ(run_cli(command).code, 1);
    EXPECT_EQ(read_file(folder.path() / "sheets.html"), edited);
    for (const WorksheetFile file : worksheet_files) {
        const ScratchFolder theirs;
        const std::string name = theirs.write(name_of(file), "the teacher's own");
        const Finished run = run_cli({"worksheet", "--count", "1", "--out", theirs.path().string()});
        EXPECT_EQ(run.code, 1);
        EXPECT_THAT(run.err, HasSubstr("so it stays"));
        EXPECT_EQ(read_file(name), "the teacher's own");
        EXPECT_EQ(std::distance(std::filesystem::directory_iterator(theirs.path()), {}), 1);
    }
}

}  // namespace
}  // namespace tilewise
