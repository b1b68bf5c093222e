#pragma once

#include <filesystem>

#include <SQLiteCpp/Database.h>

#include "game/model/saving/store.h"

namespace tilewise {

/// One connection to the player's SQLite file. Every call waits for the disk, and throws on a fault.
class Database {
public:
    struct TooNew : std::runtime_error {
        TooNew() : runtime_error("your saved games are from a newer Tilewise, and are left untouched") {}
    };

    /// Makes the file if there is none, and brings an older one up to date.
    Database(const std::filesystem::path& file, std::int64_t run);

    /// The open games that this finds move to this run at the next write of them.
    Saved read_saved();
    void write(const Saved& changes);
    std::vector<Record> read_records();
    std::vector<FinishedGame> read_games(std::optional<std::int64_t> id);
    /// Reads every page.
    void check();
    /// Moves the write-ahead log into the file, so that a copy of that one file is whole.
    void fold_log();
    /// Whether the file has been renamed or deleted since it was opened.
    bool has_moved() const;

private:
    int checked_version();
    void write_finished_game(const FinishedGame& game);
    void write_open_game(int place, const SavedGame& game);

    SQLite::Database sql_;
    std::int64_t run_;
    std::set<std::int64_t> runs_taken_over_;
};

}  // namespace tilewise
