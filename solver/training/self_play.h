#pragma once

#include <vector>

#include "solver/support/random.h"
#include "solver/training/example.h"

namespace tilewise::learned {

/// The square of this side with its blank in a corner, more often than not; else any size of about as
/// many cells, or any goal. It is upright.
Shape draw_shape(int side, Random& random);

/// A board of the shape, with each tile named by its home: a uniform one, or the end of a long walk.
std::vector<Tile> draw_board(const Shape& shape, Random& random);

/// Solves a board with a narrow beam, and makes examples of about half of its layers.
std::vector<Example> play(const Shape& shape, Cells homes, const Weights& weights, Random& random);

}  // namespace tilewise::learned
