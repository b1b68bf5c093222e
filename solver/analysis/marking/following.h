#pragma once

#include <optional>
#include <string>
#include <vector>

#include "solver/options.h"
#include "solver/search/observer.h"

/// Setting searches against the steps of a log.
namespace tilewise {

/// The boards that a program examined, in order.
struct Steps {
    const Board& start;
    const Board& goal;
    std::vector<const Board*> boards;
    /// The log tells of reaching the goal, so that it need not list that as a step.
    bool tells_of_goal = false;

    int size() const { return static_cast<int>(boards.size()); }
};

/// How far a search goes the same way.
struct Agreement {
    std::vector<NodeValues> values;  ///< of each step that agrees
    std::optional<Board> instead;    ///< what the search examines next
    std::optional<Result> result;
    bool gives_all = false;
    bool is_whole = false;  ///< and it ends where they do

    int steps() const { return static_cast<int>(values.size()); }
    bool has_ended() const { return result && (result->solved() || result->status == Status::exhausted); }
};

Agreement follow(const Steps& steps, const Method& method, const SearchContext& context);

/// The same search with another h, of which nothing is taken for granted.
Method with_estimate(Method method, std::shared_ptr<const Heuristic> made);

/// Conventions that give a log.
struct Fit {
    Parameters parameters;
    bool is_whole;
};

/// Whole ones first, and then those nearest the defaults.
std::vector<Fit> fits_of(const Steps& steps, const Method& method, const SearchContext& context);

/// The fit that is fewest changes from a method, of the best kind; null if there is none.
const Fit* nearest_fit(std::span<const Fit> fits, const Method& method);

/// The conventions that other parameters would change in a method.
std::vector<const SearchOption*> changes_between(Method from, const Parameters& parameters);

/// The flags by which conventions differ from a strategy's defaults.
std::vector<std::string> flags_for(const Method& method, Notation notation);

}  // namespace tilewise
