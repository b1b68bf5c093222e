#pragma once

#include <optional>
#include <vector>

#include "solver/fast/batch_expander.h"

namespace tilewise {

/// A narrow beam over the pattern tables. On a hard board it usually finds a shortest solution for a small
/// part of what IDA* pays for one, though it proves nothing. Gives the blank's cells from root to goal.
std::optional<std::vector<int>> scout(BatchExpander& expander, const ProofNode& root, std::size_t width,
                                      int most_moves);

}  // namespace tilewise
