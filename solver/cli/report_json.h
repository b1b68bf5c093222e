#pragma once

#include "solver/analysis/report.h"
#include "solver/cli/output.h"

namespace tilewise::cli {

/// The object that `solve` and `compare` print for one search.
Json to_json(const Report& report, const Options& options);

}  // namespace tilewise::cli
