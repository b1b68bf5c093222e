#pragma once

#include "solver/tables/pattern_table.h"
#include "solver/tables/table_request.h"

namespace tilewise {

/// Fills an empty table by breadth-first search from the goal. Returns false if it was stopped.
bool build_table(PatternTable& table, const TableRequest& request);

}  // namespace tilewise
