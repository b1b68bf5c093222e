#pragma once

#include "solver/analysis/marking/marking.h"
#include "solver/analysis/marking/readings.h"

/// The readings of a log that a person may choose among.
namespace tilewise::logs {

/// Leaves out the fragments and the mixtures of those that come before.
void keep_distinct(std::vector<LogReading>& readings);

Marking::Group group_of(const Log& log, const LogReading& reading);

}  // namespace tilewise::logs
