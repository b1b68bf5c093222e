#pragma once

#include "solver/analysis/marking/marking.h"

namespace tilewise::logs {

/// How a log fares if each tie goes its way.
struct LenientTrial {
    Agreement agreement;
    Marking::OwnTies outcome;
};

/// For a log that has left the search. Absent if it gets no further so, or if that cannot be told.
std::optional<LenientTrial> with_own_ties(const Steps& steps, const Method& method, const Agreement& own,
                                          const SearchContext& context);

}  // namespace tilewise::logs
