#include "game/app/launch.h"

#include <algorithm>

#include "game/model/compare/lineup.h"
#include "solver/analysis/compare/comparison.h"
#include "solver/reading/move_reader.h"
#include "solver/support/words.h"

namespace tilewise {
namespace {

Expected<Puzzle> puzzle_asked_for(const Launch& launch, Random random) {
    if (launch.daily) return daily_puzzle(*launch.daily);
    std::optional<Board> start;
    Deal deal{.goal = launch.goal, .shuffle = launch.asks_for_a_puzzle ? Shuffle::uniform : Shuffle::easy};
    if (const Board* arrangement = launch.goal.arrangement()) deal.size = arrangement->size();
    deal.size = launch.size.value_or(deal.size);
    if (launch.board) {
        const Expected<Board> read = source_of(*launch.board, launch.boards_are).and_then([&](Source source) {
            return read_board(std::move(source), flat_size_for(launch.size, launch.goal));
        });
        if (!read) return failure("--board: {}", read.error());
        deal.size = start.emplace(*read).size();
    }
    const Expected<Board> goal = launch.goal.for_size(deal.size);
    if (!goal) return tl::unexpected(goal.error());
    if (!start) return make_puzzle(deal, random);
    return Puzzle{*start, *goal, launch.boards_are == Argument::board ? "From a link" : "Your own board"};
}

NamedScreen screen_asked_for(const Launch& launch) {
    if (launch.screen != nullptr) return *launch.screen;
    ScreenId implied = ScreenId::play;
    if (!launch.lesson.empty()) implied = ScreenId::learn;
    if (launch.moves) implied = ScreenId::review;
    if (launch.projector) implied = ScreenId::lab;
    return screen_named(implied);
}

Expected<void> add_game_to_review(Destination& destination, const Launch& launch) {
    if (!destination.puzzle || !launch.moves)
        return failure("a review needs --moves, and the board that they begin on");
    const Expected<Moves> moves = read_moves(*launch.moves, Notation::blank, destination.puzzle->start);
    if (!moves) return failure("--moves: {}", moves.error());
    if (moves->empty()) return failure("--moves: there are none");
    if (!launch.pauses.empty() && launch.pauses.size() != moves->size())
        return failure("--times has {} for {}", count_of(launch.pauses.size(), "time"),
                       count_of(moves->size(), "move"));
    destination.moves = *moves;
    destination.pauses = launch.pauses;
    return {};
}

Expected<void> add_comparison(Destination& destination, const Launch& launch) {
    if (launch.strategies) {
        const Expected<std::vector<Method>> entrants = read_methods(*launch.strategies, {});
        if (!entrants) return failure("--strategies: {}", entrants.error());
        if (entrants->size() > most_compared)
            return failure("--strategies: at most {} can be compared", most_compared);
        destination.entrants = *entrants;
    }
    if (launch.seed > INT32_MAX &&
        (destination.place.part == ComparePart::experiment || destination.place.tool == LabTool::worksheets))
        return failure("--seed: here it is at most {}", INT32_MAX);
    for (const Method& entrant : destination.entrants) {
        if (destination.place.screen == ScreenId::side_by_side && entrant.strategy->procedure == nullptr)
            return failure("{} has no tree for the Lab to show", entrant.strategy->label);
    }
    destination.sampling = {launch.size, launch.count, launch.up_to, launch.seed};
    for (const NamedGoal& named : named_goals) {
        if (launch.goal == GoalChoice(named)) destination.goal = &named;
    }
    return {};
}

}  // namespace

Expected<Puzzle> first_puzzle(const Launch& launch, Random random) {
    Expected<Puzzle> puzzle = puzzle_asked_for(launch, random);
    if (!puzzle) return puzzle;
    if (const Expected<void> fits = launch.method.check(puzzle->goal.size()); !fits)
        return tl::unexpected(fits.error());
    puzzle->target = launch.beat;
    return puzzle;
}

Expected<Destination> destination_of(const Launch& launch, const Puzzle& puzzle) {
    Destination destination{.place = screen_asked_for(launch),
                            .strategy = launch.names_strategy ? launch.method.strategy : nullptr,
                            .heuristic = launch.method.heuristic,
                            .step = launch.step,
                            .lesson = launch.lesson,
                            .picture = launch.picture};
    if (launch.asks_for_a_puzzle) destination.puzzle = puzzle;
    if (launch.names_parameters) destination.parameters = launch.method.parameters;
    if (launch.names_right_parameters) destination.right_parameters = launch.right_parameters;
    destination.is_projecting = launch.projector;
    destination.examined = launch.examined;
    const ScreenId screen = destination.place.screen;
    if (screen == ScreenId::lab && launch.names_strategy && launch.method.strategy->procedure == nullptr)
        return failure("{} has no tree for the Lab to show", launch.method.strategy->label);
    if (screen == ScreenId::review)
        return add_game_to_review(destination, launch).map([&] { return destination; });
    if (screen == ScreenId::compare || screen == ScreenId::side_by_side ||
        destination.place.tool == LabTool::worksheets)
        return add_comparison(destination, launch).map([&] { return destination; });
    return destination;
}

}  // namespace tilewise
