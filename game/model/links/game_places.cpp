#include "game/model/links/game_places.h"

#include <algorithm>

#include "game/model/core/own_pictures.h"

namespace tilewise {

int undone_in(const FinishedGame& game) {
    const Record& record = game.record;
    if (record.kind().is_series || record.kind().is_unhurried) return 0;
    return std::max(0, record.count() - length_in(record.metric, game.moves));
}

Destination replay_of(const FinishedGame& game) {
    Destination place{.screen = "review",
                      .puzzle = game.puzzle,
                      .moves = game.moves,
                      .pauses = game.pauses,
                      .undone = undone_in(game)};
    place.puzzle->target.reset();
    return place;
}

Destination challenge_of(const FinishedGame& game, const std::string& picture) {
    const Record& record = game.record;
    if (record.kind().is_series) return {.size = record.size};
    Puzzle puzzle = game.puzzle.value();
    puzzle.rung.reset();
    // The friend is told that these moves were the player's own.
    puzzle.target = record.help.auto_solve ? std::nullopt : std::optional(record.count());
    return {.puzzle = puzzle, .picture = is_own_picture(picture) ? picture : ""};
}

}  // namespace tilewise
