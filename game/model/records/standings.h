#pragma once

#include "game/model/records/record.h"

namespace tilewise {

/// Games that are fairly compared with each other.
struct Category {
    Size size{3, 3};
    Level level = Level::hard;
    bool with_help = false;

    static Category of(const Record& record) { return {record.size, record.level, record.help.any()}; }
    bool operator==(const Category&) const = default;
};

/// A speed-solver's average: of so many times in a row, without the best and the worst.
struct Average {
    std::optional<double> latest;
    std::optional<double> best;
};

/// What the games of one category add up to. Only fair times count.
struct Standings {
    /// `records` are oldest first.
    Standings(std::span<const Record> records, Category of);

    Category category;
    std::vector<int> games;  ///< places in `records`
    std::optional<double> best_seconds;
    std::optional<int> fewest_moves;
    std::optional<double> mean_excess;
    Average of_5;
    Average of_12;
};

/// The daily puzzles solved on days in a row, up to today or yesterday.
struct Streak {
    Streak(std::span<const Record> records, int today);

    int days = 0;
    bool has_today = false;
};

}  // namespace tilewise
