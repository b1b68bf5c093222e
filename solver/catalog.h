#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "solver/heuristics/heuristic.h"
#include "solver/search/search.h"

/// The two tables behind every menu, list and parameterised test.
namespace tilewise {

struct HeuristicInfo {
    std::string_view id;
    std::string_view label;
    std::string_view about;
    bool admissible;
    bool (*fits)(Size);
    /// Null only if it needs tables that the request does not get.
    std::shared_ptr<const Heuristic> (*make)(const Board& goal, const TableRequest& request);

    std::string_view guarantee() const { return admissible ? "Never overestimates" : "Can overestimate"; }
};

enum class Guarantee { shortest, shortest_if_admissible, within_weight, says_which, none };

/// The members of Parameters that a strategy reads.
struct Uses {
    bool order = true;
    bool depth_limit = false;
    bool weight = false;
    bool beam_width = false;
    bool ties = false;
};

struct StrategyInfo {
    std::string_view id;
    std::string_view label;
    std::string_view about;
    Guarantee guarantee;
    std::unique_ptr<Search> (*make)(const Problem&);
    std::string_view default_heuristic;  ///< empty if it takes none
    Uses uses;
    std::string_view when_exhausted;  ///< why it can run out of boards although a solution exists

    bool is_informed() const { return !default_heuristic.empty(); }
};

/// Weakest first among the admissible ones.
std::span<const HeuristicInfo> heuristics();
std::span<const StrategyInfo> strategies();

/// Null for an unknown id.
const HeuristicInfo* find_heuristic(std::string_view id);
const StrategyInfo* find_strategy(std::string_view id);

std::vector<const HeuristicInfo*> heuristics_for(Size size);

std::string_view guarantee_text(Guarantee guarantee);

}  // namespace tilewise
