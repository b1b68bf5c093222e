#include "solver/exact_scramble.h"

#include "solver/puzzle/notation.h"
#include "solver/tables/distance_table.h"

namespace tilewise {

Expected<Board> scramble_at_distance(const Board& goal, int distance, Random& random) {
    if (!DistanceTable::fits(goal.size()))
        return failure("distances are not known for {} boards", to_text(goal.size()));
    const DistanceTable table(goal);
    if (distance > table.greatest_distance()) {
        return failure("no {} board is {} moves from this goal: the farthest are {}", to_text(goal.size()),
                       distance, table.greatest_distance());
    }
    return table.board_at(distance, random.below(table.count_at(distance)));
}

int farthest_offered(const Board& goal) {
    return DistanceTable::fits(goal.size()) ? DistanceTable(goal).greatest_distance() : 0;
}

}  // namespace tilewise
