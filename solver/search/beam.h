#pragma once

#include <memory>

#include "solver/search/search.h"

namespace tilewise {

/// Breadth-first, keeping only the boards of least h in each layer, older first among equals.
std::unique_ptr<Search> beam_search(const Problem& problem);

}  // namespace tilewise
