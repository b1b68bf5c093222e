#pragma once

#include <stdexcept>

#include <SQLiteCpp/Statement.h>

#include "game/model/saving/store.h"

/// The player's data as the database's rows. Columns and parameters go by name.
namespace tilewise::rows {

/// A row holds what the game never writes.
struct Damaged : std::runtime_error {
    using runtime_error::runtime_error;
};

void bind_game(SQLite::Statement& row, const SavedGame& game);
void bind_game(SQLite::Statement& row, const FinishedGame& game);
SavedGame saved_game(const SQLite::Statement& row);
FinishedGame finished_game(const SQLite::Statement& row);

/// A record is read from these, which must come first, since there can be a great many.
inline constexpr const char* record_columns =
    "id, finished_at, utc_offset, width, height, level, daily, moves_made, seconds, shortest_least, "
    "shortest_most, hints, auto_solve, help_everything, was_seen";
Record record(const SQLite::Statement& row);

}  // namespace tilewise::rows
