#pragma once

#include "game/model/core/record.h"
#include "game/model/links/destination.h"

/// Where a game that has been played can lead. It must have its puzzle.
namespace tilewise {

/// The moves, or slides, that count and were taken back.
int undone_in(const FinishedGame& game);
/// It plays by itself, unless it is given a step.
Destination replay_of(const FinishedGame& game);
/// For a friend to beat. Only a picture that they have too goes with it.
Destination challenge_of(const FinishedGame& game, const std::string& picture);

}  // namespace tilewise
