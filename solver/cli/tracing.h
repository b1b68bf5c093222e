#pragma once

#include "solver/analysis/trace/trace.h"
#include "solver/cli/output.h"

namespace tilewise::cli {

/// Prints each step, with the lists as they stand after it.
void print_trace(const Trace& trace, const Options& options);
Json trace_json(const Trace& trace, const Options& options);

/// Writes the pictures that the options ask for. The second board's go to NAME-2, and so on.
Expected<void> write_trees(const Trace& trace, const Options& options, int board_number);

}  // namespace tilewise::cli
