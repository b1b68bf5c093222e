#pragma once

#include <SQLiteCpp/SQLiteCpp.h>
#include <gtest/gtest.h>

#include "tests/game/sitting.h"

namespace tilewise {

/// A player's data folder, and ways to fill it and look into it.
class SaveFolder : public testing::Test {
protected:
    void play_one_and_begin_another() const {
        Sitting sitting(folder(), "1 2 3/4 5 6/0 7 8");
        sitting.slide("RR");
        sitting.open("1 2 3/0 5 6/4 7 8");
        sitting.slide("D");
    }
    void empty_folder() const {
        for (const auto& entry : std::filesystem::directory_iterator(folder()))
            std::filesystem::remove_all(entry.path());
    }
    void load_version_1() const {
        empty_folder();
        run_sql("BEGIN;" + read_file(TILEWISE_SOURCE "/tests/game/saves/version-1.sql") + "COMMIT;");
    }
    void run_sql(const std::string& sql) const {
        SQLite::Database(file(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE).exec(sql);
    }
    std::string ask(const std::string& sql) const {
        SQLite::Database database(file());
        return database.execAndGet(sql).getString();
    }
    Found found() const { return DiskStore(folder()).take_found().value(); }
    const std::filesystem::path& folder() const { return scratch_.path(); }
    std::string file() const { return (folder() / "tilewise.db").string(); }

    ScratchFolder scratch_;
};

}  // namespace tilewise
