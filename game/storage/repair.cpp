#include "game/storage/repair.h"

#include <sqlite3.h>

#include "game/storage/save_writer.h"
#include "solver/support/files.h"

namespace tilewise {
namespace {

std::filesystem::path index_of(const std::filesystem::path& file) {
    return std::filesystem::path(file) += "-shm";
}

/// A database's files, which are removed at the end of the scope unless they are kept.
class Draft {
public:
    explicit Draft(std::filesystem::path file) : file_(std::move(file)) {}
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft() {
        if (is_kept_) return;
        std::error_code ignored;
        for (const char* const suffix : {"", "-wal", "-shm", "-journal"})
            std::filesystem::remove(std::filesystem::path(file_) += suffix, ignored);
    }

    const std::filesystem::path& file() const { return file_; }
    void keep(bool is_kept) { is_kept_ = is_kept; }

private:
    std::filesystem::path file_;
    bool is_kept_ = false;
};

std::filesystem::path free_name_beside(const std::filesystem::path& file) {
    const std::filesystem::path name = file.parent_path() / "damaged.db";
    int number = 1;
    while (std::filesystem::exists(numbered(name, number))) ++number;
    return numbered(name, number);
}

}  // namespace

std::optional<Repair> repair(const std::filesystem::path& file, std::uint64_t run,
                             std::chrono::milliseconds lock_wait) {
    const Draft fresh(file.parent_path() / fmt::format("repair-{:016x}.db", run));
    Losses losses;
    {
        SaveWriter writer(fresh.file(), run);
        SaveReader reader(file, Connection::Access::existing, lock_wait);
        Opening opening = reader.read_opening_with_pictures();
        opening.found.finished = reader.read_games(std::nullopt);
        writer.fill(opening);
        if (!writer.empty_log()) throw SQLite::Exception("database is locked", SQLITE_BUSY);
        if (reader.has_moved()) return std::nullopt;
        losses = reader.losses();
    }
    Draft copy(free_name_beside(file));
    std::filesystem::copy_file(file, copy.file());
    if (has_log(file)) std::filesystem::copy_file(log_of(file), log_of(copy.file()));
    std::filesystem::permissions(fresh.file(), std::filesystem::status(file).permissions());

    // The old log would be taken for the new file's, so it goes first, and comes back if the file must stay.
    std::filesystem::remove(index_of(file));
    std::filesystem::remove(log_of(file));
    std::error_code blocked;
    std::filesystem::rename(fresh.file(), file, blocked);
    if (blocked && has_log(copy.file())) {
        copy.keep(true);  // should that fail too, it has the only log
        std::filesystem::rename(log_of(copy.file()), log_of(file));
    }
    copy.keep(!blocked);
    if (blocked) throw std::filesystem::filesystem_error("cannot replace", file, blocked);
    return Repair{std::move(losses), copy.file()};
}

}  // namespace tilewise
