#include "game/model/compare/heat_map_run.h"

#include <algorithm>
#include <cstdlib>

namespace tilewise {

void HeatMapRun::choose(HeuristicChoice heuristic, const NamedGoal& goal) {
    heuristic_ = std::move(heuristic);
    goal_ = &goal;
    map_.reset();
    fault_.clear();
    job_.cancel();
}

void HeatMapRun::want() {
    if (map_ || job_.is_running() || !fault_.empty()) return;
    job_.start([heuristic = heuristic_, board = goal_board(),
                tables = solvers_.tables](auto& link) -> std::optional<HeatMap> {
        const auto made = heuristic->make(board, {.stop = link.stop(), .store = tables});
        if (!made) return std::nullopt;
        return HeatMap(board, *made);
    });
}

void HeatMapRun::update() {
    auto made = job_.take();
    if (!made) return;
    if (*made) {
        map_ = std::move(**made);
        pick(picked_);
    } else {
        fault_ = "The map could not be made: " + made->error() + ".";
    }
}

void HeatMapRun::pick(HeatMap::Place wanted) {
    if (!map_) return;
    const auto miss = [&](const auto& cell) {
        return std::pair(std::abs(cell.first.distance - wanted.distance),
                         std::abs(cell.first.estimate - wanted.estimate));
    };
    picked_ = std::ranges::min_element(map_->cells, {}, miss)->first;
}

}  // namespace tilewise
