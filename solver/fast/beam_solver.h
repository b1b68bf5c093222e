#pragma once

#include <optional>

#include "solver/fast/fast_beam.h"

namespace tilewise {

/// Solves a board with the fast beam. Where the beam stalls, the next row or column is put right by the human
/// method, and the beam goes on with what is left. Gives nothing if the pace abandons it.
std::optional<Moves> solve_by_beam(const Board& start, const Board& goal, const BeamTuning& tuning,
                                   std::size_t most_width, const BeamPace& pace, Counts& counts,
                                   std::pmr::memory_resource* memory = std::pmr::get_default_resource());

}  // namespace tilewise
