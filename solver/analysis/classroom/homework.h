#pragma once

#include <optional>
#include <string>
#include <vector>

#include "solver/puzzle/notation.h"
#include "solver/reading/read.h"
#include "solver/search/node_store.h"
#include "solver/solve.h"

namespace tilewise {

/// The boards that a student's program examined, in order.
using Log = std::vector<Board>;

/// It fails at the first board that is bad, or of another size than the first.
Expected<Log> read_log(Source& source, std::optional<Size> flat_size);

/// A log, set against a search.
struct Marking {
    struct Difference {
        int step;                       ///< from 1
        std::optional<Board> expected;  ///< none if the search had ended
        Board found;
        std::string why;              ///< in sentences
        NodeId found_node = no_node;  ///< in a trace of the search, if that had made the board
    };
    struct Fit {
        Parameters parameters;
        bool is_whole;  ///< the search ends where the log does
    };

    int steps = 0;
    bool is_whole = false;
    std::optional<Difference> difference;
    /// The conventions that give the log: whole ones first, and then those nearest the defaults.
    std::vector<Fit> fits;
};

/// The strategy must have a procedure. It fails where the search does, before the log is judged.
Expected<Marking> mark_log(const Board& start, const Board& goal, const Method& method, const Log& log,
                           const SearchContext& context);

/// The flags by which conventions differ from a strategy's defaults.
std::vector<std::string> flags_for(const Method& method, Notation notation);

/// The fit that is fewest changes from a method, of the best kind.
const Marking::Fit* nearest_fit(const Marking& marking, const Method& method);

/// As a tutor would say it: "Right, if ties go to the older board."
std::string verdict_text(const Marking& marking, const Method& method, Notation notation);

}  // namespace tilewise
