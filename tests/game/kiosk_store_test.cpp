#include <thread>

#include <gmock/gmock.h>

#include "game/storage/connection.h"
#include "game/storage/kiosk_file.h"
#include "tests/game/exhibit.h"
#include "tests/support/process.h"

namespace tilewise {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

/// As the last release with CSV logs wrote them, and the table of its report.
constexpr const char* released_days = "date,visits,games,solved,shown\n2026-12-31,2,2,1,1\n";
constexpr const char* released_month =
    "date,hour,seconds,language,alone,hinted,shown,pictures\n"
    "2026-12-31,3,24,en,0,1,1,\"'=猫, \"\"é\"\"//\"\n"
    "2026-12-31,3,0,fr,0,0,0,\n";
constexpr const char* released_report =
    "date,visits,games,solved,shown,alone,with hints,timed visits,seconds,hour 03,language en,language fr,"
    "\"picture =猫, \"\"é\"\"\",picture numbers\n"
    "2026-12-31,2,2,1,1,0,1,2,24,2,1,1,1,1\n";

class KioskStoreFile : public testing::Test {
protected:
    KioskHistory history(const std::filesystem::path& log = "") const {
        return KioskFile(state_.path(), log).read_history();
    }
    VisitCounts totals(const std::filesystem::path& log = "") const {
        return history(log).between(INT_MIN, INT_MAX);
    }
    void visit(std::int64_t id, const std::filesystem::path& log = "") const {
        KioskFile store(state_.path(), log);
        store.note({.id = id, .day = a_tuesday});
        EXPECT_TRUE(store.catch_up());
    }
    static KioskHistory history_of(const std::string& days) {
        const ScratchFolder state;
        state.write("kiosk-log.csv", days);
        return KioskFile(state.path(), "").read_history();
    }

    ScratchFolder state_;
    std::filesystem::path file_ = state_.path() / "kiosk.db";
};

TEST_F(KioskStoreFile, TheVisitOnScreenIsKeptAsItHappensAndCountedOnce) {
    const auto store = std::make_shared<KioskFile>(state_.path(), "");
    Exhibit exhibit(usual_kiosk(), store);
    exhibit.kiosk.press(false);
    ASSERT_TRUE(store->catch_up());
    EXPECT_EQ(totals(), VisitCounts{.visits = 1});
    exhibit.begin(Level::easy);
    EXPECT_TRUE(store->is_behind());
    ASSERT_TRUE(store->catch_up());
    EXPECT_FALSE(store->is_behind());
    EXPECT_THAT(history().visits, testing::ElementsAre(exhibit.visit().record()));
}

TEST_F(KioskStoreFile, TwoKiosksShareOneFileAndTakeInItsOldLogOnce) {
    state_.write("kiosk-log.csv", released_days);
    const auto run_kiosk = [&](int first) {
        for (int id = first; id < first + 20; ++id) visit(id);
    };
    std::thread other(run_kiosk, 100);
    run_kiosk(200);
    other.join();
    EXPECT_EQ(totals().visits, 42U);
}

TEST_F(KioskStoreFile, SeparateLogsStaySeparate) {
    const ScratchFolder logs;
    const std::filesystem::path east = logs.write("east #1?.csv", released_days);
    visit(1, east);
    visit(2, logs.path() / "west.csv");
    EXPECT_EQ(totals(east).visits, 3U);
    EXPECT_EQ(totals(logs.path() / "west.csv").visits, 1U);
    EXPECT_EQ(totals().visits, 0U);
}

TEST_F(KioskStoreFile, AFileThatIsNotOursIsLeftAloneAndTheVisitsWaitForIt) {
    for (const char* sql :
         {"CREATE TABLE theirs (a)",
          "PRAGMA application_id = 1415007051; PRAGMA user_version = 2; CREATE TABLE newer (a)"}) {
        std::filesystem::remove(file_);
        Connection(file_, Connection::Access::create, {}).exec(sql);
        const std::string before = read_file(file_);
        visit(1);
        EXPECT_EQ(totals().visits, 1U);
        EXPECT_THAT(history().gaps, testing::ElementsAre(HasSubstr("kiosk.db")));
        EXPECT_EQ(read_file(file_), before);
    }
    std::filesystem::remove(file_);
    visit(2);
    const ScratchFolder elsewhere;
    std::filesystem::copy(file_, elsewhere.path());
    EXPECT_EQ(KioskFile(elsewhere.path(), "").read_history().visits.size(), 2U);
}

TEST_F(KioskStoreFile, VisitsThatCanBeWrittenNowhereWaitInMemory) {
    const std::filesystem::path obstacle = state_.write("state", "a file, where a folder should be");
    KioskFile store(obstacle, "");
    store.note({.id = 1});
    EXPECT_FALSE(store.catch_up());
    std::filesystem::remove(obstacle);
    EXPECT_TRUE(store.catch_up());
    EXPECT_EQ(KioskFile(obstacle, "").read_history().visits.size(), 1U);
}

TEST_F(KioskStoreFile, ThisRunsVisitsAreWrittenAgainToAFileThatHasTakenThePlaceOfOurs) {
    KioskFile store(state_.path(), "");
    store.note({.id = 1});
    ASSERT_TRUE(store.catch_up());
    std::filesystem::remove(file_);
    visit(2);
    EXPECT_EQ(store.read_history().visits.size(), 2U);
}

TEST_F(KioskStoreFile, AReleasesLogGivesItsReportAndIsTakenInOnceAndNeverWritten) {
    const std::string days = state_.write("kiosk-log.csv", released_days);
    const std::string month = state_.write("kiosk-log-visits-2026-12.csv", released_month);
    EXPECT_EQ(report_table(history()), std::string("\uFEFF") + released_report);
    visit(1);
    EXPECT_EQ(read_file(days) + read_file(month), std::string(released_days) + released_month);
    state_.write("kiosk-log.csv", "date;visits;games;solved;shown\r\n31.12.2026;2;2;1;1\r\n");
    std::filesystem::remove(month);
    EXPECT_EQ(totals(), (VisitCounts{.visits = 3, .games = 2, .solved = 1, .hinted = 1, .shown = 1}));
}

TEST_F(KioskStoreFile, TheMonthsGiveBackWhatASpreadsheetDroppedAndAreReadAsItSavesThem) {
    state_.write("kiosk-log.csv", "date,visits,games,solved,shown\n2027-01-02,1,0,0,0\n");
    state_.write("kiosk-log-continued.csv", "date,visits,games,solved,shown\n2026-11-30,8,7,6,1\n");
    state_.write("kiosk-log-visits-2027-01.csv",
                 "\uFEFFHour;Date;seconds;language;alone;hinted;shown;pictures\r\n9;02/01/"
                 "2027;5;en;1;0;0;<b>/\r\n9;02/01/2027;5;en;0;0;0\r\n");
    EXPECT_EQ(history().days.at(read_date("2027-01-02").value()),
              (VisitCounts{.visits = 2, .games = 1, .solved = 1}));
    EXPECT_EQ(totals().visits, 10U);
    KioskConfig config = usual_kiosk();
    config.title = "<i>Hall";
    EXPECT_THAT(
        report_page(history(), config),
        testing::AllOf(HasSubstr("&lt;i&gt;Hall"), HasSubstr("&lt;b&gt;"), HasSubstr("hints not recorded")));
}

TEST(KioskReport, CountsOneVisitInTheSingularAndNamesItsLanguage) {
    KioskHistory history;
    history.add({.language = "fr", .pictures = {"reef"}});
    EXPECT_THAT(report_page(history, usual_kiosk()),
                testing::AllOf(HasSubstr("<b>1</b>visit<"), HasSubstr("<b>1</b>game begun"),
                               HasSubstr("<td>French</td>")));
}

TEST(KioskReport, AccountsForEveryGameAndNamesPicturesByTheirCaptions) {
    KioskConfig config = usual_kiosk();
    config.captions["hall/pictures/vase.png"] = {{"title", "Golden Vase"}};
    KioskHistory history;
    history.add(
        {.language = "en", .pictures = {"vase", "vase", "coin", "", "vase"}, .hinted = 1, .shown = 2});
    const std::string page = report_page(history, config);
    for (const auto& [name, count] : {std::pair("Solved alone", 0),
                                      {"Solved with hints", 1},
                                      {"Shown", 2},
                                      {"Unfinished", 2},
                                      {"Golden Vase", 3},
                                      {"coin", 1},
                                      {"numbers", 1}})
        EXPECT_THAT(page, testing::ContainsRegex(fmt::format(
                              "<td>{}</td><td><svg[^>]*><rect[^>]*></svg></td><td>{}<", name, count)));
}

TEST_F(KioskStoreFile, TheDaysAreReadHoweverTheyWereSaved) {
    std::string utf16;
    for (const char16_t unit : std::u16string(
             u"\uFEFF\u4E0A\tdate\tvisits\tgames\tsolved\tshown\r\n\u2209\t2026-12-29\t5\t4\t3\t1\r\n"))
        utf16 += {static_cast<char>(unit), static_cast<char>(unit >> 8)};
    for (const std::string& text : std::vector<std::string>{
             utf16, "date,visits,games,solved,shown\r2026-12-29,2,4,3,0\r2026-12-29,3,,,1\r",
             "2026-12-29,5,4,3,1", "2026-12-29;5.0;4.00;3,00;1", "\uFEFF\n2026-12-29;5;4;3;1;rain\n",
             "\"date\",\"visits\",\"games\",\"solved\",\"shown\"\n\"2026-12-29\",\"5\",\"4\",\"3\",\"1\"\n",
             "sep=;\nDate;Visits;Games;Solved;Shown\n29.12.2026;5;4;3;1\n",
             "date\tvisits\tgames\tsolved\tshown\n12/29/2026 0:00\t5\t4\t3\t1\n",
             "date,visits,games,solved,shown\n12/29/26,5,4,3,1\n",
             "date , visits , games , solved , shown\n2026/12/29 , 5 , 4 , 3 , 1 \n",
             "note,games,date,visits,shown,solved\n\"a, \"\"b\"\"\n2026-12-26,1,1,1,1\",4,2026-12-29,5,1,3\n",
             "date,visits,games,solved,shown\n2026-12-29,5,4,3,1,caf\xE9 5\" screen\n",
             "Hall 3; "
             "east,,,,\n\n,date,visits,games,solved,shown\n,,,,,\n,2026-12-29,5,4,3,1\n,Total,5,4,3,1\n",
             "date,games,visits,solved,shown\n2026-12-29,4,1,1,1\ndate,visits,games,solved,shown\n2026-12-29,"
             "4,0,2,0\n"}) {
        const KioskHistory read = history_of(text);
        EXPECT_THAT(read.gaps, IsEmpty()) << text;
        EXPECT_EQ(
            read.days,
            (std::map<int, VisitCounts>{{a_tuesday, {.visits = 5, .games = 4, .solved = 3, .shown = 1}}}))
            << text;
    }
    const KioskHistory mixed = history_of(
        "date,visits,games,solved,shown\n02/01/2027,1,0,0,0\n29/12/2026,2,0,0,0\n2027-01-03,3,0,0,0");
    EXPECT_EQ(mixed.days.at(read_date("2027-01-02").value()).visits, 1U);
}

TEST_F(KioskStoreFile, ARowThatIsUnclearIsNamedAndNotGuessedAt) {
    const std::string heading = "date,visits,games,solved,shown\n";
    for (const std::string& text :
         {heading + "01/02/2027,5,4,3,2", heading + "26 Dec,5,4,3,2", heading + "2026-12-26,\"1,234\",4,3,2",
          heading + "2026-12-26,=2+3,4,3,2", heading + "2026-12-26,5,4", heading + "Monday,5,4,3,2",
          std::string("\n2026-12-26,17,5,4,3,2"),
          std::string("date,note,visits,games,solved,shown\n2026-12-26,rooms 1,2,5,4,3,2"),
          std::string("date,visits,visits,games,solved,shown\n2026-12-26,5,5,4,3,2"),
          std::string("Tag;Spiele;Besuche;Fertig;Gezeigt\n2026-12-26;4;5;3;2")}) {
        const KioskHistory read = history_of(text);
        EXPECT_THAT(read.gaps, testing::ElementsAre(testing::EndsWith("row 2."))) << text;
        EXPECT_THAT(read.days, IsEmpty()) << text;
    }
    for (const char* row : {"########,########,########,########,########", "Dec 2,many,,,", "closed"}) {
        const KioskHistory read = history_of(heading + row + "\n2026-12-26,5,4,3,2\n");
        EXPECT_THAT(read.gaps, testing::ElementsAre(testing::EndsWith("row 2."))) << row;
        EXPECT_EQ(read.days.size(), 1U) << row;
    }
    EXPECT_THAT(history_of("PK\3\4").gaps, testing::ElementsAre(HasSubstr("it is not CSV text")));
}

TEST_F(KioskStoreFile, ARowThatStaffHaveMendedIsTakenIn) {
    state_.write("kiosk-log.csv", std::string(released_days) + "26 Dec,5,0,0,0\n");
    EXPECT_EQ(totals().visits, 2U);
    state_.write("kiosk-log.csv", std::string(released_days) + "2026-12-26,5,0,0,0\n");
    EXPECT_EQ(totals().visits, 7U);
    EXPECT_THAT(history().gaps, IsEmpty());
}

}  // namespace
}  // namespace tilewise
