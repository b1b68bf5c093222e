#pragma once

#include "game/model/core/executor.h"
#include "game/model/learn/course.h"
#include "game/model/records/archive.h"
#include "game/model/saving/preferences.h"

namespace tilewise {

/// What was saved before this launch, but for the finished games.
struct Found {
    PreferenceTexts preferences;
    CourseProgress lessons;
    std::vector<std::uint64_t> seen;  ///< fingerprints of puzzles that have been played
    std::vector<SavedGame> games;     ///< the one that was on the board, then those left, the latest first
};

/// All of a player's data.
struct Backup {
    Found found;
    std::vector<FinishedGame> finished;
    std::string losses;  ///< what damage has cost it; empty if nothing
};

/// What has happened in a game that the store already has.
struct GameChange {
    std::int64_t id = 0;
    GameState state;
    HelpUsed help;
    LineTail tail;
};

/// What has changed in the player's data. Whatever it does not name stays as it is.
struct Changes {
    PreferenceTexts preferences;
    CourseProgress lessons;
    std::vector<std::uint64_t> seen;
    std::vector<FinishedGame> finished;  ///< new ones, and corrections

    std::vector<SavedGame> games;  ///< those that have come to the board, or left it
    std::optional<GameChange> in_game;
    std::vector<std::int64_t> order;  ///< of all open games, as in Found; empty if it is unchanged
    std::vector<std::int64_t> dropped;

    bool is_empty() const {
        return preferences.empty() && lessons.empty() && seen.empty() && finished.empty() && games.empty() &&
               !in_game && order.empty() && dropped.empty();
    }
};

/// Where the player's data is kept. None of these waits.
class Store : public Archive {
public:
    /// Once, when it has been read: at the launch if all is well, else later or never.
    virtual std::optional<Found> take_found() = 0;
    virtual void save(Changes changes) = 0;

    /// For when the file may have been replaced from outside.
    virtual void look_again() = 0;

    /// Lets time pass, and starts the background work that is due.
    virtual void update(Executor& executor, double seconds) = 0;
    /// How long update() can wait, if nothing is saved meanwhile.
    virtual std::optional<double> seconds_to_next_update() const = 0;

    /// The bytes of a file of the saved format, and back. These two take long, and any thread may call them.
    virtual std::string encode(const Backup& backup) const = 0;
    virtual Expected<Backup> decode(std::string bytes) const = 0;

    virtual bool is_saving() const = 0;
    /// Something to tell the player, once.
    virtual std::optional<std::string> take_notice() = 0;
};

}  // namespace tilewise
