#include "game/model/core/lineup.h"

#include <algorithm>

#include "solver/analysis/compare/comparison.h"

namespace tilewise {

Lineup::Lineup(std::string_view strategies, double seconds_each) : options(usual_options(seconds_each)) {
    const Expected<std::vector<Method>> methods = read_methods(strategies, options);
    for (const Method& method : methods.value())
        entrants.emplace_back(method.strategy, method.heuristic_in_use());
}

bool Lineup::has(const StrategyInfo& strategy, const HeuristicChoice& heuristic) const {
    return std::ranges::count(entrants, std::pair(&strategy, heuristic)) > 0;
}

void Lineup::toggle(const StrategyInfo& strategy, const HeuristicChoice& heuristic) {
    if (!has(strategy, heuristic)) {
        if (entrants.size() < most_compared) entrants.emplace_back(&strategy, heuristic);
    } else if (entrants.size() > 1) {
        std::erase(entrants, std::pair(&strategy, heuristic));
    }
}

std::vector<Method> Lineup::methods(Size size) const {
    std::vector<Method> fitting;
    for (const auto& entrant : entrants) {
        Method method = options;
        std::tie(method.strategy, method.heuristic) = entrant;
        if (method.check(size)) fitting.push_back(method);
    }
    return fitting;
}

}  // namespace tilewise
