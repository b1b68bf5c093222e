#include "game/storage/disk_store.h"

#include <sqlite3.h>

#include "game/storage/database.h"
#include "game/storage/rows.h"
#include "solver/support/files.h"

namespace tilewise {
namespace {

using namespace std::chrono_literals;

bool means_damage(const SQLite::Exception& error) {
    const int code = error.getErrorCode();
    // Our statements are fixed, so a plain error means that a table or a column is gone.
    return code == SQLITE_CORRUPT || code == SQLITE_NOTADB || code == SQLITE_ERROR;
}

std::string cause_of(const SQLite::Exception& error, const std::filesystem::path& file) {
    switch (error.getErrorCode()) {
        case SQLITE_FULL: return "the disk is full";
        case SQLITE_BUSY: return fmt::format("another program has locked {}", file.string());
        case SQLITE_READONLY:
        case SQLITE_CANTOPEN: return fmt::format("{} cannot be written", file.string());
        default: return fmt::format("{} ({})", error.what(), file.string());
    }
}

}  // namespace

DiskStore::DiskStore(const std::filesystem::path& folder, std::function<void()> on_notice)
    : file_(folder / "tilewise.db"),
      on_notice_(std::move(on_notice)),
      run_(static_cast<std::int64_t>(fresh_seed())) {
    // Making the file waits for the disk, so that is left to the first write.
    if (std::error_code ignored; std::filesystem::exists(file_, ignored))
        attempt(writer_, [&](Database& database) { found_ = database.read_saved(); });
    thread_ = std::jthread([this](const std::stop_token& stop) { write_as_changes_come(stop); });
}

DiskStore::~DiskStore() {
    thread_ = {};
    flush();
    if (writer_ && is_saving_) attempt(writer_, &Database::fold_log);
}

void DiskStore::tell(std::string notice) {
    {
        const std::scoped_lock lock(mutex_);
        notices_.push_back(std::move(notice));
    }
    on_notice_();
}

std::optional<std::string> DiskStore::take_notice() {
    const std::scoped_lock lock(mutex_);
    if (notices_.empty()) return std::nullopt;
    std::string notice = std::move(notices_.front());
    notices_.pop_front();
    return notice;
}

void DiskStore::stop_saving(const std::string& cause) {
    if (is_saving_.exchange(false)) tell(fmt::format("Tilewise is not saving: {}. You can play on.", cause));
}

void DiskStore::set_aside(std::unique_ptr<Database>& database) {
    const bool is_done_already = database && database->has_moved();
    database.reset();
    if (is_done_already) return;
    std::filesystem::path aside;
    std::error_code error;
    for (int number = 1; aside.empty() || std::filesystem::exists(aside, error); ++number)
        aside = numbered(file_.parent_path() / "damaged.db", number);
    for (const char* suffix : {"-wal", "-shm", ""})
        std::filesystem::rename(file_.string() + suffix, aside.string() + suffix, error);
    if (error) return stop_saving(fmt::format("{} is damaged, and cannot be set aside", file_.string()));
    {
        const std::scoped_lock lock(mutex_);
        waiting_ = of_this_run_;
    }
    changed_.notify_one();
    tell(fmt::format("Your saved games were damaged, so Tilewise starts afresh. The old file is kept as {}.",
                     aside.string()));
}

bool DiskStore::attempt(std::unique_ptr<Database>& database, const std::function<void(Database&)>& work) {
    try {
        if (!database || database->has_moved()) {
            std::error_code ignored;  // opening the file reports it
            std::filesystem::create_directories(file_.parent_path(), ignored);
            database = std::make_unique<Database>(file_, run_);
        }
        work(*database);
        return true;
    } catch (const rows::Damaged&) {
        set_aside(database);
    } catch (const SQLite::Exception& error) {
        means_damage(error) ? set_aside(database) : stop_saving(cause_of(error, file_));
    } catch (const Database::TooNew& error) {
        stop_saving(error.what());
    }
    return false;
}

void DiskStore::save(const Saved& changes) {
    {
        const std::scoped_lock lock(mutex_);
        waiting_.add(changes);
        of_this_run_.add(changes);
    }
    changed_.notify_one();
}

void DiskStore::flush() {
    const std::scoped_lock writing(writing_);
    std::unique_lock lock(mutex_);
    Saved changes = std::exchange(waiting_, {});
    lock.unlock();
    if (changes.is_empty()) return;
    if (attempt(writer_, [&](Database& database) { database.write(changes); })) {
        if (!is_saving_.exchange(true)) tell("Tilewise is saving again, and nothing was lost.");
        return;
    }
    lock.lock();
    changes.add(waiting_);
    waiting_ = std::move(changes);
}

void DiskStore::write_as_changes_come(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (changed_.wait(lock, stop, [&] { return !waiting_.is_empty(); }) && !stop.stop_requested()) {
        lock.unlock();
        flush();
        lock.lock();
        // A burst of moves becomes one write, and a failing disk is not hammered.
        changed_.wait_for(lock, stop, is_saving_ ? 100ms : 2000ms, [] { return false; });
    }
}

void DiskStore::read(const std::function<void(Database&)>& work) {
    std::unique_ptr<Database> reader;
    {
        // Only one connection at a time may make the file, or set it aside.
        const std::scoped_lock writing(writing_);
        if (!attempt(reader, [](Database&) {})) return;
    }
    try {
        work(*reader);
    } catch (const std::runtime_error&) {
        const std::scoped_lock writing(writing_);
        attempt(reader, work);
    }
}

std::vector<Record> DiskStore::read_records() {
    std::vector<Record> records;
    read([&](Database& database) {
        std::vector<Record> found = database.read_records();
        database.check();
        records = std::move(found);
    });
    return records;
}

std::vector<FinishedGame> DiskStore::read_games(std::optional<std::int64_t> id) {
    std::vector<FinishedGame> games;
    read([&](Database& database) { games = database.read_games(id); });

    // This run's games may not have reached the disk.
    std::unique_lock lock(mutex_);
    const auto own = of_this_run_.finished;
    lock.unlock();
    std::erase_if(games, [&](const FinishedGame& game) { return own.contains(game.record.id); });
    for (const auto& [own_id, game] : own) {
        if (own_id == id.value_or(own_id)) games.push_back(game);
    }
    std::ranges::stable_sort(games, {},
                             [](const FinishedGame& game) { return game.record.finished.seconds; });
    return games;
}

}  // namespace tilewise
