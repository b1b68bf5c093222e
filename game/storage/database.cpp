#include "game/storage/database.h"

#include <SQLiteCpp/SQLiteCpp.h>
#include <sqlite3.h>

#include "game/storage/preference_text.h"
#include "game/storage/rows.h"
#include "game/storage/schema.h"

namespace tilewise {
namespace {

constexpr int patience_ms = 2000;
constexpr int current_version = migrations.size();

}  // namespace

Database::Database(const std::filesystem::path& file, std::int64_t run)
    : sql_(file.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE, patience_ms), run_(run) {
    // Closing would write to a file that may be damaged, or a newer release's.
    sqlite3_db_config(sql_.getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
    if (checked_version() < current_version) {
        sql_.exec("PRAGMA journal_mode = WAL");
        SQLite::Transaction transaction(sql_, SQLite::TransactionBehavior::IMMEDIATE);
        for (int version = checked_version(); version < current_version; ++version)
            sql_.exec(migrations.at(version));
        sql_.exec(fmt::format("PRAGMA user_version = {}", current_version));
        transaction.commit();
    }
    sql_.exec("PRAGMA synchronous = NORMAL");
}

void Database::fold_log() {
    sql_.exec("PRAGMA busy_timeout = 0; PRAGMA wal_checkpoint(TRUNCATE)");
}

int Database::checked_version() {
    const int version = sql_.execAndGet("PRAGMA user_version").getInt();
    if (version > current_version) throw TooNew();
    if (version < 0) throw rows::Damaged("its version is below 0");
    return version;
}

bool Database::has_moved() const {
    int moved = 0;
    sqlite3_file_control(sql_.getHandle(), "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    return moved != 0;
}

void Database::check() {
    const std::string verdict = sql_.execAndGet("PRAGMA quick_check(1)").getString();
    if (verdict != "ok") throw rows::Damaged(verdict);
}

Saved Database::read_saved() {
    const SQLite::Transaction one_view(sql_);
    Saved saved;
    PreferenceTexts texts;
    for (SQLite::Statement row(sql_, "SELECT name, value FROM preferences"); row.executeStep();)
        texts[row.getColumn(0).getString()] = row.getColumn(1).getString();
    if (!texts.empty()) saved.preferences = preferences_from(texts);

    CourseProgress& lessons = saved.lessons.emplace();
    for (SQLite::Statement row(sql_, "SELECT id, next_step, is_finished FROM lessons"); row.executeStep();)
        lessons[row.getColumn(0).getString()] = {row.getColumn(1).getInt(), row.getColumn(2).getInt() != 0};

    for (SQLite::Statement row(sql_, "SELECT fingerprint FROM seen"); row.executeStep();)
        saved.seen.push_back(row.getColumn(0).getInt64());

    std::vector<SavedGame>& left = saved.left_games.emplace();
    for (SQLite::Statement row(sql_, "SELECT * FROM open_games ORDER BY place, rowid DESC");
         row.executeStep();) {
        runs_taken_over_.insert(row.getColumn("run").getInt64());
        if (saved.game) {
            left.push_back(rows::saved_game(row));
        } else {
            saved.game = rows::saved_game(row);
        }
    }
    return saved;
}

void Database::write_open_game(int place, const SavedGame& game) {
    SQLite::Statement row(sql_, R"sql(
        REPLACE INTO open_games VALUES (:run, :place, :start, :goal, :origin, :level, :daily, :moves,
            :moves_made, :seconds, :was_seen, :hints, :auto_solve, :help_everything, :step_ends, :step,
            :clock_started, :has_finished, :restart_step, :restart_seconds, :restart_was_seen))sql");
    row.bind(":run", run_);
    row.bind(":place", place);
    rows::bind_game(row, game);
    row.exec();
}

void Database::write_finished_game(const FinishedGame& game) {
    SQLite::Statement row(sql_, R"sql(
        INSERT INTO finished_games VALUES (NULL, :id, :finished_at, :utc_offset, :width, :height, :level,
            :daily, :moves_made, :seconds, :was_seen, :hints, :auto_solve, :help_everything,
            :shortest_least, :shortest_most, :start, :goal, :origin, :moves)
        ON CONFLICT (id) DO UPDATE SET shortest_least = :shortest_least, shortest_most = :shortest_most)sql");
    rows::bind_game(row, game);
    row.exec();
}

void Database::write(const Saved& changes) {
    const auto run = [&](const char* sql, const auto&... values) {
        SQLite::Statement statement(sql_, sql);
        int index = 0;
        (statement.bind(++index, values), ...);
        statement.exec();
    };
    SQLite::Transaction transaction(sql_, SQLite::TransactionBehavior::IMMEDIATE);
    checked_version();  // a newer release may have started since

    if (changes.preferences) {
        for (const auto& [name, value] : to_texts(*changes.preferences))
            run("REPLACE INTO preferences VALUES (?, ?)", name, value);
    }
    for (const auto& [id, progress] : changes.lessons.value_or(CourseProgress())) {
        run("INSERT INTO lessons VALUES (?1, ?2, ?3) "
            "ON CONFLICT DO UPDATE SET next_step = ?2, is_finished = max(is_finished, ?3)",
            id, progress.next_step, progress.is_finished);
    }
    for (const std::uint64_t fingerprint : changes.seen)
        run("INSERT OR IGNORE INTO seen VALUES (?)", static_cast<std::int64_t>(fingerprint));
    for (const auto& [id, game] : changes.finished) write_finished_game(game);

    const bool takes_over = changes.game && changes.left_games;
    if (takes_over) {
        for (const std::int64_t other : runs_taken_over_) run("DELETE FROM open_games WHERE run = ?", other);
    }
    if (changes.left_games) {
        run("DELETE FROM open_games WHERE run = ? AND place > 0", run_);
        for (int place = 0; const SavedGame& game : *changes.left_games) write_open_game(++place, game);
    }
    if (changes.game) write_open_game(0, *changes.game);
    transaction.commit();
    if (takes_over) runs_taken_over_.clear();
}

std::vector<Record> Database::read_records() {
    std::vector<Record> records;
    for (SQLite::Statement row(
             sql_, fmt::format("SELECT {} FROM finished_games ORDER BY number", rows::record_columns));
         row.executeStep();)
        records.push_back(rows::record(row));
    return records;
}

std::vector<FinishedGame> Database::read_games(std::optional<std::int64_t> id) {
    SQLite::Statement row(sql_, fmt::format("SELECT {}, start, goal, origin, moves FROM finished_games {}",
                                            rows::record_columns, id ? "WHERE id = ?" : "ORDER BY number"));
    if (id) row.bind(1, *id);
    std::vector<FinishedGame> games;
    while (row.executeStep()) games.push_back(rows::finished_game(row));
    return games;
}

}  // namespace tilewise
