#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "solver/analysis/marking/readings.h"
#include "solver/puzzle/notation.h"

/// What a log says beside its boards.
namespace tilewise::logs {

inline constexpr std::array<std::string_view, 3> value_names{"g", "h", "f"};

/// A number, as exactly as it was printed.
struct Stated {
    double value = 0;
    double margin = 0;

    bool is(double exact) const;
};

/// In the order of value_names.
using StatedValues = std::array<std::optional<Stated>, 3>;
using TrueValues = std::array<std::optional<double>, 3>;

/// The values that are labelled as each step's own. They may stand beside it, above it or below it; where the
/// layout does not say which, the true values of the first steps do, and failing that they are left out.
std::vector<StatedValues> values_stated(const Log& log, const LogReading& reading,
                                        std::span<const TrueValues> truth);

struct StatedLength {
    int length = 0;
    bool may_count_boards = false;

    bool is(int moves) const { return length == moves || (may_count_boards && length == moves + 1); }
};

/// Of the solution, in a summary.
std::optional<StatedLength> length_stated(std::string_view summary);

/// The lines of a summary that are labelled as a solution and list just so many directions.
std::vector<Moves> solutions_stated(std::string_view summary, int length);

struct StatedMoves {
    Moves moves;  ///< as if the letters named the blank's direction
    int line = 0;
    int last_line = 0;
};

/// The longest list of directions: on one line, or one to a line.
std::optional<StatedMoves> moves_stated(const Log& log);

}  // namespace tilewise::logs
