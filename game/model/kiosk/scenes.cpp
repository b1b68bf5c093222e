#include "game/model/kiosk/scenes.h"

#include <cmath>

#include "solver/analysis/estimators.h"
#include "solver/puzzle/goal.h"
#include "solver/puzzle/scramble.h"
#include "solver/solve.h"
#include "solver/tables/distance_table.h"

namespace tilewise {
namespace {

/// Walks that came back near the goal would be over too soon to watch.
constexpr int most_deals = 50;

std::shared_ptr<const Trace> traced(const Board& start, const StrategyInfo* strategy, Step most_steps,
                                    const SearchContext& context) {
    Method method{.strategy = strategy};
    if (method.strategy->is_informed()) method.heuristic = heuristic_to_study();
    return std::make_shared<const Trace>(start, standard_goal(start.size()), method,
                                         Trace::Limits{.steps = most_steps}, context);
}

std::optional<SearchScene> race_scene(Random& random, const SearchContext& context) {
    constexpr int distance = 14;
    constexpr Step most_steps = 6000;
    for (int deal = 0; deal < most_deals; ++deal) {
        const Board start = walk_scramble(standard_goal({3, 3}), distance, random);
        const auto guided = traced(start, strategy_to_study(), most_steps, context);
        if (!guided->result() || guided->result()->length() < distance || guided->last_step() < 2 * distance)
            continue;
        SearchScene scene{{14}};
        for (const std::string_view racer : kiosk_racers)
            scene.traces.push_back(traced(start, find_strategy(racer), most_steps, context));
        return scene;
    }
    return std::nullopt;
}

std::optional<SearchScene> tree_scene(Random& random, const SearchContext& context) {
    for (int deal = 0; deal < most_deals; ++deal) {
        const auto trace =
            traced(walk_scramble(standard_goal({3, 3}), 20, random), strategy_to_study(), 260, context);
        if (!trace->result() || trace->last_step() < 90) continue;
        return SearchScene{
            {15}, {trace}, std::make_shared<const TreeLayout>(*trace, trace->nodes_at(trace->last_step()))};
    }
    return std::nullopt;
}

std::optional<SolvingScene> estimates_scene(Random& random, const SearchContext& context) {
    const Board goal = standard_goal({4, 4});
    const Board start = uniform_scramble(goal, random);
    const Result result = solve(start, goal, {.threads = 1}, context);
    if (!result.is_shortest() || result.moves.empty()) return std::nullopt;
    SolvingScene scene{{result.length() / 3.0}, start, goal, result.moves};
    for (const auto& [info, heuristic] :
         estimators_for(goal, {.stop = context.stop, .store = context.store})) {
        Board board = start;
        std::vector<int> values{heuristic->moves(board.tiles())};
        for (const Move move : scene.moves) {
            board.slide(move);
            values.push_back(heuristic->moves(board.tiles()));
        }
        scene.curves.push_back({&*info, std::move(values)});
    }
    std::vector<int>& distances = scene.curves.emplace_back().values;
    for (int left = scene.length(); left >= 0; --left) distances.push_back(left);
    return scene;
}

std::optional<SolvingScene> picture_scene(Random& random, const SearchContext& context) {
    const Board goal = standard_goal({6, 6});
    const Board start = uniform_scramble(goal, random);
    const Result result = solve(start, goal, {.strategy = coach_strategy()}, context);
    if (!result.solved()) return std::nullopt;
    return SolvingScene{{22}, start, goal, result.moves};
}

}  // namespace

Step SearchScene::most_steps() const {
    Step most = 0;
    for (const auto& each : traces) most = std::max(most, each->last_step());
    return most;
}

Step SearchScene::step_at(const Trace& trace, double second) const {
    // The offset sets the pace at the start: about four boards a second.
    constexpr double offset = 12;
    const double step = offset * std::pow(1 + most_steps() / offset, done_at(second)) - offset;
    return std::clamp(static_cast<Step>(std::lround(step)), Step{1}, trace.last_step());
}

std::optional<Scene> prepare_scene(SceneId id, Random random, const SearchContext& context) {
    const auto as_scene = [id](auto content) {
        return content ? std::optional(Scene{id, std::move(*content)}) : std::nullopt;
    };
    switch (id) {
        case SceneId::race: return as_scene(race_scene(random, context));
        case SceneId::tree: return as_scene(tree_scene(random, context));
        case SceneId::estimates: return as_scene(estimates_scene(random, context));
        case SceneId::picture: break;
    }
    return as_scene(picture_scene(random, context));
}

void Show::update(double seconds) {
    second_ += seconds;
    rest_left_ = std::max(0.0, rest_left_ - seconds);
    if (!scene_ || second_ >= scene_->seconds()) take_next_scene();
    if (!preparing_.is_running() && rest_left_ == 0) prepare_next_scene();
}

void Show::take_next_scene() {
    std::optional<Expected<std::optional<Scene>>> outcome = preparing_.take();
    if (!outcome) return;
    fault_ = outcome->has_value() ? "" : outcome->error();
    std::optional<Scene> next = std::move(*outcome).value_or(std::nullopt);
    if (!next) {
        rest_left_ = rest_after_failure;
        return;
    }
    scene_ = std::move(next);
    second_ = 0;
    round_ = (scenes_begun_ - 1) / programme_.size();
    ++scenes_shown_;
}

void Show::prepare_next_scene() {
    const SceneId id = programme_[scenes_begun_ % programme_.size()];
    ++scenes_begun_;
    preparing_.start([id, random = Random(random_.next()), tables = solvers_.tables](auto& link) {
        return prepare_scene(id, random, {.stop = link.stop(), .store = tables});
    });
}

std::uint64_t OwnSearch::examined_at(double second) const {
    const Trace& trace = *tree.traces.front();
    if (examined == trace.last_step()) return tree.step_at(trace, second);
    return static_cast<std::uint64_t>(
        std::llround(std::pow(static_cast<double>(examined), tree.done_at(second))));
}

int OwnSearch::position_at(double second, std::size_t moves, std::size_t longest) const {
    constexpr double least_moves_a_second = 2;
    const double pace = std::max(least_moves_a_second, static_cast<double>(longest) / seconds_of_replay);
    const double since = second - Timetable::lead_in - tree.action - 1;
    return static_cast<int>(std::clamp(since * pace, 0.0, static_cast<double>(moves)));
}

Expected<OwnSearch> search_own_board(const Board& start, const Board& goal, const SearchContext& context) {
    constexpr Step most_steps_drawn = 300;
    constexpr double seconds_of_search = 6;
    // A* cannot finish on the larger boards, so it is made ever hastier until it does.
    Method method{.strategy = find_strategy("weighted-astar"),
                  .heuristic = find_heuristic("linear-conflict"),
                  .time_limit = 1,
                  .memory_limit_mb = 64};
    for (const double weight : {1.0, 1.5, 3.0, 6.0, 20.0}) {
        if (weight < 1.5 && !DistanceTable::fits(goal.size())) continue;
        method.parameters.weight = weight;
        const Result result = solve(start, goal, method, context);
        if (!result.solved()) continue;
        const auto trace = std::make_shared<const Trace>(start, goal, method,
                                                         Trace::Limits{.steps = most_steps_drawn}, context);
        const auto layout = std::make_shared<const TreeLayout>(*trace, trace->nodes_at(trace->last_step()));
        return OwnSearch{{{seconds_of_search}, {trace}, layout}, result.counts->examined, result.moves};
    }
    return failure("no search ended in time");
}

}  // namespace tilewise
