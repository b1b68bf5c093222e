#include "game/app/launch.h"

#include "solver/reading/read.h"

namespace tilewise {

Expected<Puzzle> first_puzzle(const Launch& launch, Random random) {
    std::optional<Board> start;
    Deal deal{.goal = launch.goal};
    if (const Board* arrangement = launch.goal.arrangement()) deal.size = arrangement->size();
    deal.size = launch.size.value_or(deal.size);
    if (launch.board) {
        const Expected<Board> read = Source::argument(*launch.board).and_then([&](Source source) {
            return read_board(std::move(source), flat_size_for(launch.size, launch.goal));
        });
        if (!read) return failure("--board: {}", read.error());
        deal.size = start.emplace(*read).size();
    }
    const Expected<Board> goal =
        launch.method.check(deal.size).and_then([&] { return launch.goal.for_size(deal.size); });
    if (!goal) return tl::unexpected(goal.error());
    if (start) return Puzzle{*start, *goal, "Your own board"};
    return make_puzzle(deal, random);
}

}  // namespace tilewise
