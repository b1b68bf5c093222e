#include "game/model/core/series.h"

#include <fmt/format.h>

#include "game/model/core/deal.h"

namespace tilewise {

int legs_of(const Puzzle& puzzle) {
    constexpr int boards_of_a_marathon = 5;
    if (puzzle.mode == Mode::relay) return first_size_of(puzzle).width - 1;
    return puzzle.mode == Mode::marathon ? boards_of_a_marathon : 1;
}

Size first_size_of(const Puzzle& puzzle) {
    const Size size = puzzle.goal.size();
    if (puzzle.mode != Mode::relay) return size;
    const int side = std::min(size.width + puzzle.leg, max_side);
    return {side, side};
}

Puzzle in_mode(Puzzle puzzle, Mode mode) {
    puzzle.mode = mode;
    if (mode != Mode::usual) puzzle.origin = name_of(mode);
    if (is_series(mode)) puzzle.origin += fmt::format(": board {} of {}", puzzle.leg + 1, legs_of(puzzle));
    return puzzle;
}

std::optional<Puzzle> leg_after(const Puzzle& puzzle, Random random) {
    if (puzzle.leg + 1 >= legs_of(puzzle)) return std::nullopt;
    Deal deal = deal_like(puzzle);
    const int side = puzzle.goal.size().width - 1;
    if (puzzle.mode == Mode::relay) deal.size = {side, side};
    Puzzle next = make_puzzle(deal, random).value();
    next.leg = puzzle.leg + 1;
    next.level = puzzle.level;
    return in_mode(std::move(next), puzzle.mode);
}

}  // namespace tilewise
