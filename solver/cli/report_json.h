#pragma once

#include "solver/cli/output.h"
#include "solver/report.h"

namespace tilewise::cli {

/// The object that `solve` and `compare` print for one search.
Json to_json(const Report& report, const Options& options);

}  // namespace tilewise::cli
