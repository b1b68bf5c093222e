#include "game/storage/connection.h"

#include <algorithm>

#include <fmt/format.h>
#include <sqlite3.h>

#include "game/storage/schema.h"
#include "solver/support/owned.h"
#include "solver/support/system/file_errors.h"
#include "solver/support/system/machine.h"

namespace tilewise {
namespace {

std::string uri_of(const std::filesystem::path& file, Connection::Access access) {
    std::string uri = "file:";
    for (const char byte : file.string()) uri += fmt::format("%{:02X}", static_cast<unsigned char>(byte));
    if (access == Connection::Access::create) return uri + "?mode=rwc";
    // SQLite opens for reading alone what cannot be written.
    if (access == Connection::Access::existing) return uri + "?mode=rw";
    return uri +
           (has_log(file) ? std::string("?mode=ro&vfs=") + sqlite_without_locks : "?mode=ro&immutable=1");
}

bool has_failed(sqlite3* database, int which_file) {
    sqlite3_file* file = nullptr;
    sqlite3_file_control(database, "main", which_file, static_cast<void*>(&file));
    int last_errno = 0;
    if (file != nullptr && file->pMethods != nullptr)
        file->pMethods->xFileControl(file, SQLITE_FCNTL_LAST_ERRNO, &last_errno);
    return last_errno != 0 && !is_about_a_lock(last_errno);
}

}  // namespace

std::filesystem::path log_of(const std::filesystem::path& file) {
    return std::filesystem::path(file) += "-wal";
}

bool has_log(const std::filesystem::path& file) {
    return std::filesystem::exists(log_of(file)) && !std::filesystem::is_empty(log_of(file));
}

Connection::Connection(const std::filesystem::path& file, Access access, std::chrono::milliseconds lock_wait)
    : Database(uri_of(file, access), SQLite::OPEN_URI | SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE,
               static_cast<int>(lock_wait.count())) {
    // Closing would write to a file that may be damaged, or a newer release's.
    sqlite3_db_config(getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
    // This keeps the log's index in memory, and not in a file.
    if (access == Access::unlocked) exec("PRAGMA locking_mode = EXCLUSIVE");
}

Connection::Connection(std::string_view bytes)
    : Database(":memory:", SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE) {
    if (bytes.empty()) return;
    auto* const copy = static_cast<unsigned char*>(sqlite3_malloc64(bytes.size()));
    if (copy == nullptr) throw std::bad_alloc();
    std::ranges::copy(bytes, copy);
    // SQLite's manual asks for this: two bytes say that there is a write-ahead log, which memory cannot have.
    constexpr std::size_t log_marks = 18;
    if (bytes.size() > log_marks + 1) std::fill_n(copy + log_marks, 2, 1);
    const auto size = static_cast<sqlite3_int64>(bytes.size());
    check(sqlite3_deserialize(getHandle(), "main", copy, size, size,
                              SQLITE_DESERIALIZE_FREEONCLOSE | SQLITE_DESERIALIZE_RESIZEABLE));
}

std::string Connection::bytes() {
    sqlite3_int64 size = 0;
    const Owned<unsigned char, sqlite3_free> copy(sqlite3_serialize(getHandle(), "main", &size, 0));
    if (!copy) throw std::bad_alloc();
    return {copy.get(), copy.get() + size};
}

int Connection::version() {
    const int version = execAndGet("PRAGMA user_version").getInt();
    if (version > current_save_version) throw TooNew();
    return version;
}

bool Connection::has_moved() const {
    int moved = 0;
    sqlite3_file_control(getHandle(), "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    return moved != 0;
}

bool Connection::has_disk_failed() const {
    return has_failed(getHandle(), SQLITE_FCNTL_FILE_POINTER) ||
           has_failed(getHandle(), SQLITE_FCNTL_JOURNAL_POINTER);
}

bool Connection::means_damage(const SQLite::Exception& error) const {
    const int code = error.getErrorCode();
    // Our statements are fixed, so a plain error means that a table is not as we made it.
    const bool is_about_content =
        code == SQLITE_CORRUPT || code == SQLITE_NOTADB || code == SQLITE_ERROR || code == SQLITE_CONSTRAINT;
    return is_about_content && !has_disk_failed();
}

}  // namespace tilewise
