#pragma once

#include <span>
#include <vector>

#include "game/model/records/commands.h"

namespace tilewise {

/// Time or moves, game by game. Where there are more games than dots, a dot is the mean of several.
struct Trend {
    static constexpr std::size_t most_dots = 120;

    /// `games` are places in `records`.
    static Trend of(std::span<const Record> records, std::span<const int> games, GameMeasure measure);

    GameMeasure measure = GameMeasure::time;
    std::size_t games_a_dot = 0;
    std::vector<double> dots;
};

}  // namespace tilewise
