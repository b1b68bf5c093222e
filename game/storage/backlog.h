#pragma once

#include <map>

#include "game/model/saving/store.h"

namespace tilewise {

/// An open game, and how much of it the file has.
struct OpenGame {
    SavedGame game;
    std::int64_t row = 0;  ///< its id, until another running copy plays on in that row
    std::int64_t stamp = 0;
    std::size_t ends_written = 0;
    bool is_written = false;
};

/// Changes that are written just as they come.
struct Entries {
    PreferenceTexts preferences;
    CourseProgress lessons;
    std::vector<std::uint64_t> seen;
    std::vector<FinishedGame> finished;

    void add(const Changes& changes);
    bool is_empty() const {
        return preferences.empty() && lessons.empty() && seen.empty() && finished.empty();
    }
};

/// What is still to be written, and enough of the rest of this run to write it again.
struct Backlog {
    Entries waiting;
    Entries of_this_run;
    std::map<std::int64_t, OpenGame> games;  ///< by id
    std::vector<OpenGame> dropped;
    std::vector<std::int64_t> order;  ///< of all those games, as in Found
    std::size_t unplaced = 0;         ///< so many at its front have yet to be put first in the file

    void add(const Changes& changes);
    /// As the last in order, unless it is here already.
    OpenGame& add_game(OpenGame open);
    bool is_empty() const;
    void note_all_written();
    /// For when another file has taken the place of the one that was written to.
    void note_nothing_written();
};

}  // namespace tilewise
