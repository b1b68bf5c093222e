#pragma once

#include <memory>

#include "solver/search/search.h"

namespace tilewise {

/// Breadth-first from both ends, a whole layer of the smaller frontier at a time, until they touch.
std::unique_ptr<Search> bidirectional(const Problem& problem);

}  // namespace tilewise
