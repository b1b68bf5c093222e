#pragma once

#include <cstdint>
#include <optional>

#include "solver/search/search.h"

namespace tilewise {

enum class Ending { finished, cancelled, time_limit, memory_limit, out_of_memory };

/// The one driver: nothing else calls Search::step(). It takes up to this many steps, within the deadline and
/// the problem's memory, and gives nothing if there is more to do. Only a search that had more to do, or that
/// met the time limit, may be driven again.
std::optional<Ending> drive(Search& search, std::uint64_t steps, const Deadline& deadline);

}  // namespace tilewise
