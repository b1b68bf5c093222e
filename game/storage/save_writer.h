#pragma once

#include "game/storage/backlog.h"
#include "game/storage/connection.h"
#include "game/storage/save_reader.h"

namespace tilewise {

/// Writes to the player's file, in transactions. It changes only what it is given.
class SaveWriter {
public:
    /// The file is not as we made it.
    struct Damaged : std::runtime_error {
        using runtime_error::runtime_error;
    };

    /// Makes the file if there is none. `run` tells this running copy from others.
    SaveWriter(const std::filesystem::path& file, std::uint64_t run);
    /// Writes to memory instead, for bytes().
    SaveWriter() : sql_(std::string_view()), run_(0) {}

    std::string bytes() { return sql_.bytes(); }
    void set_lock_wait(std::chrono::milliseconds lock_wait);
    /// Empties the backlog, unless it throws. An older file is brought up to date first.
    void write(Backlog& backlog);
    /// Fills a new file with what was read from another.
    void fill(const Opening& opening);
    /// Moves the write-ahead log into the file, so that a copy of that one file is whole. Returns false if
    /// another program was in the way.
    bool empty_log();
    bool has_moved() const { return sql_.has_moved(); }

private:
    void in_transaction(const std::function<void()>& work);
    void write_entries(const Entries& entries);
    void write_game(std::int64_t row, std::int64_t stamp, const SavedGame& game, std::size_t ends_written);
    /// Returns the row that it went to.
    std::int64_t write_open_game(const OpenGame& open);
    void put_first(std::int64_t row);
    void drop(const OpenGame& open);
    std::optional<std::int64_t> stamp_of(std::int64_t row);
    bool is_ours(const OpenGame& open, std::int64_t stamp) const;
    std::int64_t next_after(std::int64_t number) const;

    Connection sql_;
    std::uint64_t run_;
    bool is_set_up_ = false;
};

}  // namespace tilewise
