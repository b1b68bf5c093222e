#include "game/storage/visit_log.h"

#include <algorithm>
#include <chrono>
#include <thread>

#include <gmock/gmock.h>

#include "game/model/core/calendar.h"
#include "game/storage/visit_table.h"
#include "tests/game/table.h"
#include "tests/support/process.h"

namespace tilewise {
namespace {

constexpr int boxing_day = 20'813;  // 2026-12-26
constexpr int second_of_january = 20'820;

/// Nine visits and a game shown, so that a number grows longer.
std::string log_after_a_day(const std::string& log, int day = boxing_day) {
    const auto after = with_counts_added(log, {{day, {{Tally::visit, 9}, {Tally::shown, 1}}}});
    return after ? *after : "refused: " + after.error();
}

std::string under_log_heading(const std::string& rows) {
    return "date,visits,games,solved,shown\n" + rows;
}

TEST(VisitTable, OnlyTheNumbersOfTheDayChangeHoweverTheFileWasSaved) {
    // The first {} is the day's visits, and the second its games shown.
    for (const char* form : {
             "date,visits,games,solved,shown\n2026-12-25,8,7,6,1\n2026-12-26,{},4,3,{}\n",
             "date,visits,games,solved,shown\r2026-12-25,8,7,6,1\r2026-12-26,{},4,3,{}\r",
             "\xEF\xBB\xBF"
             "date,visits,games,solved,shown\r\n2026-12-26,{},4,3,{}",
             "2026-12-26,{},4,3,{}\n",
             "\xEF\xBB\xBF"
             "2026-12-25;8;7;6;1;rain\n\n2026-12-26;{};4;3;{}\n",
             "\"date\",\"visits\",\"games\",\"solved\",\"shown\"\n\"2026-12-26\",\"{}\",\"4\",\"3\",\"{}\"\n",
             "sep=;\nDate;Visits;Games;Solved;Shown\n26.12.2026;{};4;3;{}\n",
             "date\tvisits\tgames\tsolved\tshown\n12/26/2026 0:00\t{}\t4\t3\t{}\n",
             "date , visits , games , solved , shown\n2026/12/26 , {} , 4 , 3 , {} \n",
             "note,games,date,visits,shown,solved\n\"a, "
             "\"\"b\"\"\n2026-12-26,1,1,1,1\",4,2026-12-26,{},{},3\n",
             "date,visits,games,solved,shown\n2026-12-26,{},4,3,{},caf\xE9 5\" screen\n",
             "Hall 3; "
             "east,,,,\n\n,date,visits,games,solved,shown\n,,,,,\n,2026-12-26,{},4,3,{}\n,Total,5,4,3,2\n",
             "date,visits,games,solved,shown\n2026-12-26,{},4,3,{}\n2026-12-25,8,7,6,1\n",
             "date,games,visits,solved,shown\n2026-12-26,1,1,1,1\ndate;visits;games;solved;shown\n2026-12-26;"
             "{};4;3;{}\n",
         }) {
        EXPECT_EQ(log_after_a_day(fmt::format(fmt::runtime(form), 5, 2)),
                  fmt::format(fmt::runtime(form), 14, 3));
    }
}

TEST(VisitTable, ARowIsAddedInTheMannerOfTheFileWhereNoneIsCertainlyTheDays) {
    const std::string row = "2026-12-26,9,0,0,1\n";
    for (const auto& [log, addition] : std::vector<std::pair<std::string, std::string>>{
             {"", under_log_heading(row)},
             {"2026-12-25,8,7,6,1", "\n" + row},
             {"shown;note;DATE;solved;games;visits\r1;x;2026-12-25;6;7;8\r", "1;;2026-12-26;0;0;9\r"},
             {under_log_heading("26/12/26,5,4,3,2\n"), row},
             {under_log_heading("26 Dec 2026,5,4,3,2\n"), row},
             {under_log_heading("2026-12-26 to 31,5,4,3,2\n"), row},
             {under_log_heading("2026-12-26,\"1,234\",4,3,2\n"), row},
             {under_log_heading("2026-12-26,=2+3,4,3,2\n"), row},
             {under_log_heading("2026-12-26,18446744073709551615,4,3,2\n"), row},
             {under_log_heading("2026-12-26,5,4"), "\n" + row},
             {"date,note,visits,games,solved,shown\n2026-12-26,rooms 1,2,5,4,3,2\n", "2026-12-26,,9,0,0,1\n"},
             // Columns that cannot be told get a heading of their own.
             {"2026-12-26,17,5,4,3,2\n", under_log_heading(row)},
             {"date,visits,games,solved,staff\n2026-12-26,5,4,3,2\n", under_log_heading(row)},
             {"date,visits,visits,games,solved,shown\n2026-12-26,5,5,4,3,2\n", under_log_heading(row)},
             {"Tag;Spiele;Besuche;Fertig;Gezeigt\r\n2026-12-26;4;5;3;2\r\n",
              "date;visits;games;solved;shown\r\n2026-12-26;9;0;0;1\r\n"}}) {
        EXPECT_EQ(log_after_a_day(log), log + addition);
        const auto twice = with_counts_added(log, {{boxing_day, {{Tally::visit, 18}, {Tally::shown, 2}}}});
        EXPECT_EQ(log_after_a_day(log + addition), twice.value()) << "the new row is found again";
    }
}

TEST(VisitTable, ADateThatReadsTwoWaysIsNeverTakenForToday) {
    const std::string log = under_log_heading("01/02/2027,5,4,3,2\n02/01/2027,5,4,3,2\n");
    EXPECT_EQ(log_after_a_day(log, second_of_january), log + "2027-01-02,9,0,0,1\n");
}

TEST(VisitTable, Utf16StaysUtf16) {
    for (const bool is_big_endian : {false, true}) {
        const auto encoded = [&](std::u16string_view text) {
            std::string bytes;
            for (const char16_t unit : text) {
                const auto high = static_cast<char>(unit >> 8);
                const auto low = static_cast<char>(unit);
                bytes += is_big_endian ? std::string{high, low} : std::string{low, high};
            }
            return bytes;
        };
        // U+4E0A and U+2209 each have a byte of a line end, a tab or a quote.
        const std::u16string top =
            u"\uFEFF\u4E0A\tdate\tvisits\tgames\tsolved\tshown\r\n\u2209\t2026-12-26\t";
        EXPECT_EQ(log_after_a_day(encoded(top + u"5\t4\t3\t2\r\n")), encoded(top + u"14\t4\t3\t3\r\n"));
        EXPECT_EQ(log_after_a_day(encoded(top + u"5\t4\t3\t2\r\n"), second_of_january),
                  encoded(top + u"5\t4\t3\t2\r\n\t2027-01-02\t9\t0\t0\t1\r\n"));
    }
}

TEST(VisitTable, WhatCannotBeExtendedIsRefused) {
    for (const std::string& log : {std::string("PK\3\4"), std::string("d\0a\0", 4), std::string("\xFF\xFE,"),
                                   std::string("<?xml version=\"1.0\"?>")})
        EXPECT_EQ(log_after_a_day(log), "refused: it is not CSV text");
    EXPECT_EQ(log_after_a_day(under_log_heading("2026-12-25,8,7,6,1,\"rain\n")),
              "refused: it has a quote that is never closed");
}

TEST(VisitTable, AnyJumbleKeepsItsBytesAndGainsOneRowForANewDay) {
    const std::vector<std::string> pieces{"date,visits,games,solved,shown",
                                          "shown;solved;games;visits;date",
                                          "2026-12-25,8,7,6,1",
                                          "date",
                                          "games",
                                          "7",
                                          ",",
                                          ";",
                                          "\t",
                                          "\"",
                                          " ",
                                          "\n",
                                          "\n",
                                          "\r",
                                          "\r\n",
                                          "\xE9"};
    Random random(1);
    int extended = 0;
    for (int trial = 0; trial < 3000; ++trial) {
        std::string log;
        for (int count = random.below(12); count > 0; --count) log += random.pick(pieces);
        const auto once = with_counts_added(log, {{boxing_day, {{Tally::game, 1}}}});
        if (!once) continue;
        ++extended;
        ASSERT_TRUE(once->starts_with(log)) << log;
        ASSERT_EQ(with_counts_added(*once, {{boxing_day, {{Tally::game, 1}}}}),
                  with_counts_added(log, {{boxing_day, {{Tally::game, 2}}}}))
            << log;
    }
    EXPECT_GT(extended, 2000);
}

class VisitLogFile : public testing::Test {
protected:
    void SetUp() override { testing::internal::CaptureStderr(); }
    void TearDown() override { EXPECT_EQ(testing::internal::GetCapturedStderr(), ""); }
    /// What has been said on standard error since this was last asked.
    static std::string take_complaints() {
        std::string said = testing::internal::GetCapturedStderr();
        testing::internal::CaptureStderr();
        return said;
    }

    void count_now(VisitLog& log, Tally tally) {
        log.count(tally, boxing_day);
        executor_.run_all();
    }
    /// Permissions would not stop root, but nobody can read a link to itself.
    void make_unreadable() const { std::filesystem::create_symlink(file_.filename(), file_); }
    void put_back(const std::string& content) const {
        std::filesystem::remove(file_);
        folder_.write("log.csv", content);
    }

    ManualExecutor executor_;
    ScratchFolder folder_;
    std::filesystem::path file_ = folder_.path() / "log.csv";
    std::filesystem::path beside_ = folder_.path() / "log-continued.csv";
};

TEST_F(VisitLogFile, AddsUpOverRestartsAndKeepsEveryDay) {
    std::string rows;
    for (int day = 0; day < 1500; ++day) rows += date_text(day) + ",5,4,3,2\n";
    folder_.write("log.csv", under_log_heading(rows));
    for (const Tally tally : {Tally::visit, Tally::solved, Tally::visit})
        VisitLog(executor_, file_).count(tally, boxing_day);
    executor_.run_all();
    EXPECT_EQ(read_file(file_), under_log_heading(rows + "2026-12-26,2,0,1,0\n"));
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder_.path()), {}), 1);
}

TEST_F(VisitLogFile, CountsWaitForAnUnreadableFileAndNeedNoFurtherVisit) {
    make_unreadable();
    VisitLog log(executor_, file_);
    count_now(log, Tally::visit);
    count_now(log, Tally::game);
    EXPECT_TRUE(std::filesystem::is_symlink(file_));
    const std::string said = take_complaints();
    EXPECT_THAT(said, testing::HasSubstr("it cannot be read"));
    EXPECT_EQ(std::ranges::count(said, '\n'), 1);

    put_back(under_log_heading("2026-12-26,5,4,3,2\n"));
    log.update({.seconds = VisitLog::seconds_between_tries});
    executor_.run_all();
    EXPECT_EQ(read_file(file_), under_log_heading("2026-12-26,6,5,3,2\n"));
    log.update({.seconds = 2 * VisitLog::seconds_between_tries});
    EXPECT_FALSE(executor_.run_all()) << "nothing is waiting";
}

TEST_F(VisitLogFile, CountsThatWaitedAreAddedAtTheEnd) {
    make_unreadable();
    {
        VisitLog log(executor_, file_);
        count_now(log, Tally::visit);
        put_back(under_log_heading("2026-12-26,5,4,3,2\n"));
    }
    EXPECT_EQ(read_file(file_), under_log_heading("2026-12-26,6,4,3,2\n"));
    EXPECT_THAT(take_complaints(), testing::HasSubstr("wait in memory"));
}

TEST_F(VisitLogFile, CountsGoBesideAFileThatIsStillUnreadableAtTheEnd) {
    make_unreadable();
    VisitLog(executor_, file_).count(Tally::visit, boxing_day);
    EXPECT_EQ(read_file(beside_), under_log_heading("2026-12-26,1,0,0,0\n"));
    EXPECT_THAT(take_complaints(), testing::HasSubstr("the counts go to " + beside_.string()));
}

TEST_F(VisitLogFile, CountsThatCannotBeWrittenAreKeptUntilTheyCanOrElsePrinted) {
    const std::filesystem::path obstacle = folder_.write("logs", "a file, where a folder should be");
    VisitLog(executor_, obstacle / "log.csv").count(Tally::shown, boxing_day);
    EXPECT_THAT(take_complaints(), testing::EndsWith(under_log_heading("2026-12-26,0,0,0,1\n")));

    VisitLog log(executor_, obstacle / "log.csv");
    count_now(log, Tally::visit);
    EXPECT_THAT(take_complaints(), testing::HasSubstr("wait in memory"));
    std::filesystem::remove(obstacle);
    count_now(log, Tally::game);
    EXPECT_EQ(read_file(obstacle / "log.csv"), under_log_heading("2026-12-26,1,1,0,0\n"));
}

TEST_F(VisitLogFile, AWorkbookIsLeftAloneAndTheCountsGoBesideIt) {
    folder_.write("log.csv", "PK\3\4");
    VisitLog log(executor_, file_);
    count_now(log, Tally::visit);
    count_now(log, Tally::game);
    EXPECT_EQ(read_file(file_), "PK\3\4");
    EXPECT_EQ(read_file(beside_), under_log_heading("2026-12-26,1,1,0,0\n"));
    EXPECT_EQ(take_complaints(),
              fmt::format("tilewise: the log {} is left as it is: it is not CSV text; the counts go to {}\n",
                          file_.string(), beside_.string()));
}

TEST_F(VisitLogFile, ALinkIsFollowedEvenBeforeItsFileExists) {
    std::filesystem::create_symlink("shared.csv", file_);
    VisitLog log(executor_, file_);
    count_now(log, Tally::visit);
    count_now(log, Tally::visit);
    EXPECT_TRUE(std::filesystem::is_symlink(file_));
    EXPECT_EQ(read_file(folder_.path() / "shared.csv"), under_log_heading("2026-12-26,2,0,0,0\n"));
}

TEST_F(VisitLogFile, TwoKiosksShareOneFile) {
    const auto run_kiosk = [&](Tally tally) {
        ManualExecutor executor;
        VisitLog log(executor, file_);
        for (int count = 0; count < 40; ++count) {
            log.count(tally, boxing_day);
            executor.run_all();
        }
    };
    std::thread other(run_kiosk, Tally::visit);
    run_kiosk(Tally::game);
    other.join();
    take_complaints();  // on a slow disk, one may have had to wait
    EXPECT_EQ(read_file(file_), under_log_heading("2026-12-26,40,40,0,0\n"));
}

TEST_F(VisitLogFile, ALockLeftByAPowerCutIsRemoved) {
    const std::filesystem::path lock = folder_.path() / "log.csv.lock";
    std::filesystem::create_directory(lock);
    std::filesystem::last_write_time(lock, std::filesystem::last_write_time(lock) - std::chrono::minutes(1));
    VisitLog(executor_, file_).count(Tally::visit, boxing_day);
    EXPECT_EQ(read_file(file_), under_log_heading("2026-12-26,1,0,0,0\n"));
    EXPECT_FALSE(std::filesystem::exists(lock));
}

}  // namespace
}  // namespace tilewise
