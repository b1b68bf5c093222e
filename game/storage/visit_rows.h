#pragma once

#include <string>
#include <vector>

#include "game/model/kiosk/history.h"
#include "solver/support/expected.h"

namespace tilewise {

/// The bytes of a month's visits, with a row for each of some more. Fails if they cannot be extended safely.
Expected<std::string> with_visits_added(std::string file, const std::vector<VisitRecord>& visits);
/// Adds them to a history. Returns how many rows could not be read.
Expected<int> read_visits(std::string file, std::vector<VisitRecord>& visits);

}  // namespace tilewise
