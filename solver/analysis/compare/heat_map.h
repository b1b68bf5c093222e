#pragma once

#include <map>

#include "solver/catalog.h"
#include "solver/support/sheet.h"

namespace tilewise {

/// A heuristic against the true distance, over every board that reaches a goal.
struct HeatMap {
    struct Place {
        int distance = 0;
        int estimate = 0;  ///< rounded up, and no more than the highest

        auto operator<=>(const Place&) const = default;
    };
    struct Cell {
        int boards;
        Board example;
    };

    static constexpr int highest_estimate = 200;

    /// The goal must fit a DistanceTable. Throws BadEstimate.
    HeatMap(const Board& goal, const Heuristic& heuristic);

    /// "It overestimates on none of the 181,440 boards. …"
    std::string summary() const;
    Sheet sheet(const HeuristicInfo& heuristic, bool for_programs) const;

    std::map<Place, Cell> cells;
    Place greatest;
    int most_in_a_cell = 0;
    int overestimates = 0;
    int exact = 0;
    double total_estimate = 0;
};

}  // namespace tilewise
