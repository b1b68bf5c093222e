#include "game/model/records/trend.h"

#include <algorithm>

namespace tilewise {

Trend Trend::of(std::span<const Record> records, std::span<const int> games, GameMeasure measure) {
    Trend trend{.measure = measure, .games_a_dot = (games.size() + most_dots - 1) / most_dots};
    for (std::size_t first = 0; first < games.size(); first += trend.games_a_dot) {
        const std::size_t count = std::min(trend.games_a_dot, games.size() - first);
        double sum = 0;
        for (const int place : games.subspan(first, count))
            sum += measure == GameMeasure::moves ? records[place].moves_made : records[place].seconds;
        trend.dots.push_back(sum / static_cast<double>(count));
    }
    return trend;
}

}  // namespace tilewise
