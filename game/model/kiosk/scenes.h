#pragma once

#include <algorithm>

#include "game/model/core/job.h"
#include "game/model/core/solvers.h"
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
        const HeuristicInfo* heuristic = nullptr;  ///< null for the true distance
        std::vector<int> values;                   ///< at the start, and after each move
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

/// The scenes in turn, each prepared while the one before it plays.
class Show {
public:
    /// Seconds between a scene that could not be prepared and the try at the next.
    static constexpr double rest_after_failure = 3;

    Show(Solvers solvers, std::vector<SceneId> programme, Random random)
        : solvers_(std::move(solvers)),
          programme_(std::move(programme)),
          random_(random),
          preparing_(solvers_.executor) {}

    void update(double seconds);
    /// Ends the scene on show, so that the next update begins another.
    void skip() { scene_.reset(); }

    /// Null until one is ready. A scene stays at its end until the next is.
    const Scene* scene() const { return scene_ ? &*scene_ : nullptr; }
    double second() const { return second_; }
    std::uint64_t scenes_shown() const { return scenes_shown_; }
    /// How many times the whole programme had been begun before this scene.
    std::uint64_t round() const { return round_; }
    /// Why the last scene could not be prepared; empty if it could.
    const std::string& fault() const { return fault_; }

private:
    void take_next_scene();
    void prepare_next_scene();

    Solvers solvers_;
    std::vector<SceneId> programme_;
    Random random_;
    Job<std::optional<Scene>> preparing_;
    std::uint64_t scenes_begun_ = 0;
    std::uint64_t scenes_shown_ = 0;
    std::uint64_t round_ = 0;
    std::optional<Scene> scene_;
    double second_ = 0;
    double rest_left_ = 0;
    std::string fault_;
};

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
