#pragma once

#include <array>

namespace tilewise {

/// Entry N takes the database from version N to version N + 1. A released entry never changes.
/// Boards and moves are in the text of the command line; letters name the blank's direction.
inline constexpr std::array migrations{R"sql(
    CREATE TABLE preferences (name TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE lessons (id TEXT PRIMARY KEY, next_step INTEGER NOT NULL, is_finished INTEGER NOT NULL);
    CREATE TABLE seen (fingerprint INTEGER PRIMARY KEY);

    -- Each run of the game writes only its own rows. Place 0 is on the board, and the others were left.
    CREATE TABLE open_games (
        run INTEGER NOT NULL, place INTEGER NOT NULL,
        start TEXT NOT NULL, goal TEXT NOT NULL, origin TEXT NOT NULL, level INTEGER NOT NULL, daily INTEGER,
        moves TEXT NOT NULL, moves_made INTEGER NOT NULL, seconds REAL NOT NULL, was_seen INTEGER NOT NULL,
        hints INTEGER NOT NULL, auto_solve INTEGER NOT NULL, help_everything INTEGER NOT NULL,
        step_ends TEXT NOT NULL, step INTEGER NOT NULL, clock_started INTEGER NOT NULL,
        has_finished INTEGER NOT NULL,
        restart_step INTEGER, restart_seconds REAL, restart_was_seen INTEGER,
        UNIQUE (run, place));

    CREATE TABLE finished_games (
        number INTEGER PRIMARY KEY, id INTEGER NOT NULL UNIQUE,
        finished_at INTEGER NOT NULL, utc_offset INTEGER NOT NULL,
        width INTEGER NOT NULL, height INTEGER NOT NULL, level INTEGER NOT NULL, daily INTEGER,
        moves_made INTEGER NOT NULL, seconds REAL NOT NULL, was_seen INTEGER NOT NULL,
        hints INTEGER NOT NULL, auto_solve INTEGER NOT NULL, help_everything INTEGER NOT NULL,
        shortest_least INTEGER NOT NULL, shortest_most INTEGER NOT NULL,
        start TEXT NOT NULL, goal TEXT NOT NULL, origin TEXT NOT NULL, moves TEXT NOT NULL);
)sql"};

}  // namespace tilewise
