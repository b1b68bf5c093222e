#pragma once

#include <string>

#include "solver/puzzle/notation.h"
#include "solver/solve.h"
#include "solver/support/files.h"

namespace tilewise {

/// A finished search, with all that is needed to tell of it.
struct Report {
    Board start;
    Board goal;
    Method method;
    Result result;
};

/// "A* with Manhattan"
std::string method_text(const Method& method);

/// "Examined 6 · generated 12 · efficiency 0.5 · 20 µs", or only the time if nothing was searched.
std::string cost_text(const Result& result);

/// The report as labelled lines.
std::string summary_text(const Report& report, Notation notation, bool with_counts = false);

/// Every board of a solution as a grid, under the move that leads to it.
std::string path_text(const Report& report, Notation notation);
/// The same, a board at a time.
void write_path(const Report& report, Notation notation, const Sink& sink);

}  // namespace tilewise
