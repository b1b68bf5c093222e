#pragma once

#include <functional>
#include <optional>

#include "solver/search/observer.h"
#include "solver/solve.h"

namespace tilewise {

/// Is given each board that a search examines, and returns whether the search should go on.
using ExpansionWatcher = std::function<bool(Cells cells, NodeValues values)>;

/// Runs a strategy that has a procedure, and keeps no record. Gives nothing if the watcher stopped a search
/// that had more to do.
std::optional<Result> watch_expansions(const Board& start, const Board& goal, const Method& method,
                                       const SearchContext& context, const ExpansionWatcher& watcher);

}  // namespace tilewise
