#pragma once

#include <vector>

namespace tilewise::learned {

/// A layer's channels come in eights, each of which begins as the same filter turned in a different way. For
/// each weight of the layers, this gives the one in the first channel of its eight that it corresponds to.
const std::vector<int>& twins();

}  // namespace tilewise::learned
