#pragma once

#include <algorithm>
#include <memory>
#include <variant>

#include "game/model/kiosk/config.h"
#include "solver/analysis/trace/trace.h"
#include "solver/analysis/trace/tree_layout.h"
#include "solver/support/random.h"

namespace tilewise {

/// The strategies that visitors meet. Each has phrases, under "racer-" or "way-" and its id.
inline constexpr std::array<std::string_view, 4> kiosk_racers{"bfs", "dfs", "greedy", "astar"};
inline constexpr std::array<std::string_view, 3> kiosk_ways{"auto", "human", "greedy"};

/// A scene is a search done beforehand, and a timetable for showing it. Each has a still moment at both ends.
struct Timetable {
    static constexpr double lead_in = 1.5;
    static constexpr double lead_out = 4;
    double action = 0;

    double seconds() const { return lead_in + action + lead_out; }
    /// From 0 to 1.
    double done_at(double second) const { return std::clamp((second - lead_in) / action, 0.0, 1.0); }
};

/// Searches of one board at a common pace, slow at first and ever faster. One is a tree scene; more, a race.
struct SearchScene : Timetable {
    std::vector<std::shared_ptr<const Trace>> traces;
    std::shared_ptr<const TreeLayout> layout;  ///< of the whole tree, in a tree scene

    Step most_steps() const;
    Step step_at(const Trace& trace, double second) const;
};

/// A solution being played.
struct SolvingScene : Timetable {
    struct Curve {
        const HeuristicInfo* heuristic;
        std::vector<int> values;  ///< at the start, and after each move
    };

    Board start;
    Board goal;
    Moves moves;
    std::vector<Curve> curves;

    int length() const { return static_cast<int>(moves.size()); }
    int position_at(double second) const { return static_cast<int>(done_at(second) * length()); }
    Board board_at(double second) const { return start.after(std::span(moves).first(position_at(second))); }
};

struct Scene {
    SceneId id;
    std::variant<SearchScene, SolvingScene> content;

    double seconds() const {
        return std::visit([](const Timetable& timetable) { return timetable.seconds(); }, content);
    }
};

/// Deals a board and searches it. Nothing if the search did not give what the scene would claim.
std::optional<Scene> prepare_scene(SceneId id, Random random, const SearchContext& context);

/// A search of a visitor's own board, and then its solution and theirs, played at one pace.
struct OwnSearch {
    static constexpr double seconds_of_replay = 7;

    SearchScene tree;  ///< of as much as can be drawn
    std::uint64_t examined = 0;
    Moves solution;

    bool is_searching_at(double second) const { return second < Timetable::lead_in + tree.action; }
    std::uint64_t examined_at(double second) const;
    /// How many of some moves have been made, when the longer of the two ways has `longest`.
    int position_at(double second, std::size_t moves, std::size_t longest) const;
    double seconds() const { return tree.seconds() + seconds_of_replay; }
};

Expected<OwnSearch> search_own_board(const Board& start, const Board& goal, const SearchContext& context);

}  // namespace tilewise
