#pragma once

#include <string>
#include <vector>

#include "solver/solve.h"

namespace tilewise {

/// The parts of a strategy's loop.
enum class Phase { start, empty, take, skip, goal, limit, place, reroute, turn };

struct Rule {
    Phase phase;
    std::string text;
};

/// The loop of a strategy that has a procedure, in the order that it happens, and by the method's
/// conventions.
std::vector<Rule> rules_of(const Method& method);

/// What g, h and f are, as far as the strategy uses them, in a sentence.
std::string values_meaning(const Method& method);

/// All that those rules and the conventions leave open, so that a search by hand has one right answer.
std::vector<std::string_view> details_of(const Method& method);

}  // namespace tilewise
