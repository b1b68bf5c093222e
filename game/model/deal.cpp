#include "game/model/deal.h"

#include "solver/exact_scramble.h"
#include "solver/puzzle/scramble.h"
#include "solver/support/words.h"

namespace tilewise {

Board Deal::goal_board() const {
    return goal.for_size(size).value_or(standard_goal(size));
}

Expected<Puzzle> make_puzzle(const Deal& deal, Random random, const std::stop_token& stop) {
    const Board goal = deal.goal_board();
    if (deal.shuffle == Shuffle::uniform) return Puzzle{uniform_scramble(goal, random), goal, "Full shuffle"};
    if (deal.shuffle == Shuffle::walk) {
        const int steps = deal.random_walk_steps ? 1 + random.below(longest_walk) : deal.walk_steps;
        return Puzzle{walk_scramble(goal, steps, random), goal, "A walk of " + count_of(steps, "step")};
    }
    return scramble_at_distance(goal, deal.distance, random, std::nullopt, {stop})
        .map([&](const Board& start) {
            return Puzzle{start, goal, fmt::format("Exactly {} out", count_of(deal.distance, "move"))};
        });
}

}  // namespace tilewise
