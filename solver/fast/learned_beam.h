#pragma once

#include <memory>

#include "solver/search/search.h"

namespace tilewise {

/// One beam of the given width, ranked by the learned score.
std::unique_ptr<Search> learned_beam(const Problem& problem);

}  // namespace tilewise
