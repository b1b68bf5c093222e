#pragma once

#include <cstdint>

#include "game/model/core/game.h"

namespace tilewise {

struct HelpUsed {
    int hints = 0;
    bool auto_solve = false;
    bool everything = false;  ///< the help switch, which then marks the best move
    /// Whether the help switch was ever above Off, which does not count as help. Unknown of old games.
    std::optional<bool> values;

    bool any() const { return hints > 0 || auto_solve || everything; }
    bool operator==(const HelpUsed&) const = default;
};

/// A game that can be taken up again.
struct SavedGame {
    Puzzle puzzle;
    History history;
    HelpUsed help;
    std::int64_t id = 0;
    /// If it came by a link, the preferences that this lends to it alone, as a link's keys.
    std::optional<std::string> lent;

    bool is_worth_keeping() const { return history.moves_made > 0 && !history.has_finished; }
    bool operator==(const SavedGame&) const = default;
};

}  // namespace tilewise
