#pragma once

#include <string_view>
#include <utility>
#include <vector>

#include "solver/solve.h"

namespace tilewise {

inline constexpr std::size_t most_compared = 10;

/// The methods of a race or an experiment: some strategies and heuristics, with the same options for all.
struct Lineup {
    Lineup(std::string_view strategies, double seconds_each);
    static Method usual_options(double seconds_each) {
        return {.time_limit = seconds_each, .memory_limit_mb = usual_memory_limit_mb / 4, .threads = 1};
    }

    bool has(const StrategyInfo& strategy, const HeuristicChoice& heuristic) const;
    /// Keeps from one to most_compared.
    void toggle(const StrategyInfo& strategy, const HeuristicChoice& heuristic);
    /// Those that can search boards of a size.
    std::vector<Method> methods(Size size) const;

    std::vector<std::pair<const StrategyInfo*, HeuristicChoice>> entrants;
    Method options;
};

}  // namespace tilewise
