#pragma once

#include <memory>

#include "solver/search/search.h"

namespace tilewise {

/// Depth-first rounds under a rising bound on g + h: IDA*, or plain iterative deepening with no heuristic.
std::unique_ptr<Search> iterative_deepening(const Problem& problem);

}  // namespace tilewise
