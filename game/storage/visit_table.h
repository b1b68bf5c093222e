#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "game/model/kiosk/visit.h"
#include "solver/support/expected.h"

namespace tilewise {

using DayCounts = std::map<Tally, std::uint64_t>;
/// By days since 1970.
using CountsByDay = std::map<int, DayCounts>;

/// The bytes of a kiosk's log, however a spreadsheet has saved it, with more counts. All that changes is the
/// numbers in a row that is certainly the day's own; without one, a row is added at the end.
/// Fails if the bytes cannot be extended safely.
Expected<std::string> with_counts_added(std::string log, const CountsByDay& counts);

}  // namespace tilewise
