#pragma once

#include <memory>

#include "solver/search/search.h"

namespace tilewise {

/// The shortest solution if it can be proven before the deadline, else the best found and a lower bound.
/// Any tables are loaded or built here, before the clock starts.
std::unique_ptr<Search> automatic(const Problem& problem);

}  // namespace tilewise
