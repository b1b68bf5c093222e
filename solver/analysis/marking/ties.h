#pragma once

#include "solver/analysis/marking/marking.h"

namespace tilewise::logs {

/// For a log that has left the search: how it fares if each tie goes its way. Absent if it then gets no
/// further, or if that cannot be told.
std::optional<Marking::OwnTies> with_own_ties(const Steps& steps, const Method& method, const Agreement& own,
                                              const SearchContext& context);

}  // namespace tilewise::logs
