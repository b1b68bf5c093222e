#pragma once

#include <map>

#include "solver/heuristics/heuristic.h"
#include "solver/support/sheet.h"

namespace tilewise {

/// A heuristic against the true distance, over every board that reaches a goal.
struct HeatMap {
    struct Place {
        int distance = 0;
        int estimate = 0;

        auto operator<=>(const Place&) const = default;
    };
    struct Cell {
        int boards;
        Board example;
    };

    /// The goal must fit a DistanceTable.
    HeatMap(const Board& goal, const Heuristic& heuristic);

    /// "It overestimates on none of the 181,440 boards. …"
    std::string summary() const;
    Sheet sheet() const;

    std::map<Place, Cell> cells;
    Place greatest;
    int most_in_a_cell = 0;
};

}  // namespace tilewise
