#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "game/model/kiosk/history.h"
#include "solver/support/expected.h"

namespace tilewise {

/// The bytes of a kiosk's log, however a spreadsheet has saved it, with more counts. All that changes is the
/// numbers in a row that is certainly the day's own; without one, a row is added at the end.
/// Fails if the bytes cannot be extended safely.
Expected<std::string> with_counts_added(std::string log, const CountsByDay& counts);

/// Adds the counts of such a log to a history. Returns how many rows had counts, but could not be read.
Expected<int> read_counts(std::string log, CountsByDay& counts);

}  // namespace tilewise
