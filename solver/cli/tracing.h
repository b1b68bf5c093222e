#pragma once

#include "solver/analysis/report.h"
#include "solver/analysis/trace/trace.h"
#include "solver/cli/output.h"

namespace tilewise::cli {

/// Prints each step, with the lists as they stand after it.
void print_trace(const Trace& trace, const Options& options);
/// The same as a JSON array, within a line. It grows with the square of the steps, so none of it is held.
void print_trace_json(const Trace& trace, const Options& options);

/// Runs a search again, and prints each board as it is examined: a line for each, or a field of an open
/// object.
void print_expansions(const Report& report, const Options& options);

/// Writes the pictures that the options ask for. The second board's go to NAME-2, and so on.
Expected<void> write_trees(const Trace& trace, const Options& options, int board_number);

}  // namespace tilewise::cli
