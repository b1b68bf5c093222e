#pragma once

#include <functional>
#include <memory_resource>

#include "solver/fast/beam_score.h"
#include "solver/search/search.h"

namespace tilewise {

struct BeamOutcome {
    enum class End { solved, stalled, abandoned };

    End end = End::abandoned;
    Moves moves;  ///< to the goal; or, after a stall, to the best board that was seen
    Counts counts;
};

/// Gives the width for the layers to come, from the moves made and the boards examined so far. A width of 0
/// abandons the search.
using BeamPace = std::function<std::size_t(int depth, const Counts& counts)>;

/// A beam search that is built for speed. `homes` names each tile by its home cell.
BeamOutcome run_fast_beam(Size size, Cells homes, int goal_blank, const BeamTuning& tuning,
                          std::size_t most_width, const BeamPace& pace,
                          std::pmr::memory_resource* memory = std::pmr::get_default_resource());

/// The memory that each unit of width needs, for a solution of about this length.
std::size_t beam_bytes_per_board(Size size, int length);

}  // namespace tilewise
