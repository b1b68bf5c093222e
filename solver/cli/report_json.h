#pragma once

#include "solver/analysis/report.h"
#include "solver/cli/output.h"

namespace tilewise::cli {

/// The object that `solve` and `compare` print for one search.
Json to_json(const Report& report, const Options& options);

/// Leaves off the closing brace, for long fields to follow.
void print_open_object(const Json& object);

}  // namespace tilewise::cli
