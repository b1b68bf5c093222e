#pragma once

#include <string>

#include "solver/options.h"
#include "solver/search/observer.h"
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

/// Why a search that was not solved ended, in the language of this moment.
std::string why_unsolved(const Report& report);

/// "g = 3, h = 2, f = 5", or only g for a strategy that takes no heuristic.
std::string values_line(const Method& method, NodeValues values);
/// g + h, with the method's weight.
double f_of(const Method& method, NodeValues values);
/// For the start, and for the board after each move of a solution.
std::vector<NodeValues> path_values(const Report& report, const SearchContext& context);

/// One of the counts that courses ask for.
struct NamedCount {
    Phrase name;
    std::uint64_t value;
    Phrase meaning;  ///< a sentence
};
/// Examined and generated, which most courses mean, and then any others that the search kept.
std::vector<NamedCount> counts_of(const Result& result);

/// The report as labelled lines.
std::string summary_text(const Report& report, Notation notation, bool with_counts = false);

/// Every board of a solution as a grid, under the move that leads to it.
std::string path_text(const Report& report, Notation notation, const SearchContext& context);
/// The same, a board at a time.
void write_path(const Report& report, Notation notation, const SearchContext& context, const Sink& sink);

}  // namespace tilewise
