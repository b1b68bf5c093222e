#pragma once

#include <map>
#include <set>

#include "game/model/core/deal.h"
#include "game/model/core/settings.h"
#include "game/model/learn/course.h"
#include "game/model/play/analysis.h"
#include "game/model/records/record.h"

namespace tilewise {

/// All that the player has chosen.
struct Preferences {
    Settings settings;
    HelpLevel help = HelpLevel::values;
    Method method;
    Deal deal;

    bool operator==(const Preferences&) const = default;
};

/// A part of the player's data: what a launch finds, or what has changed since the last save.
struct Saved {
    std::optional<Preferences> preferences;
    std::optional<SavedGame> game;
    std::optional<std::vector<SavedGame>> left_games;  ///< the latest first
    std::optional<CourseProgress> lessons;
    std::vector<std::uint64_t> seen;                ///< fingerprints of puzzles that have been played
    std::map<std::int64_t, FinishedGame> finished;  ///< by id; a launch does not wait to read these

    bool is_empty() const {
        return !preferences && !game && !left_games && !lessons && seen.empty() && finished.empty();
    }
    void add(const Saved& later) {
        if (later.preferences) preferences = later.preferences;
        if (later.game) game = later.game;
        if (later.left_games) left_games = later.left_games;
        if (later.lessons) lessons = later.lessons;
        seen.insert(seen.end(), later.seen.begin(), later.seen.end());
        for (const auto& [id, each] : later.finished) finished.insert_or_assign(id, each);
    }
};

/// Where the player's data is kept. Any thread may call it.
class Store {
public:
    virtual ~Store() = default;

    /// These four never wait.
    virtual Saved take_found() = 0;
    virtual void save(const Saved& changes) = 0;
    virtual bool is_saving() const = 0;
    /// Something to tell the player, once.
    virtual std::optional<std::string> take_notice() = 0;

    /// These two wait for the disk, and give the oldest first.
    virtual std::vector<Record> read_records() = 0;
    /// One game, or all of them.
    virtual std::vector<FinishedGame> read_games(std::optional<std::int64_t> id) = 0;
};

}  // namespace tilewise
