#pragma once

#include <optional>

#include "solver/fast/fast_beam.h"

namespace tilewise {

/// Solves a board with the fast beam. Where the beam stalls, the next row or column is put right by the human
/// method, and the beam goes on with what is left. Gives nothing if the pace abandons it.
std::optional<Moves> solve_by_beam(const Board& start, const Board& goal, const BeamSetup& setup,
                                   Counts& counts);

}  // namespace tilewise
