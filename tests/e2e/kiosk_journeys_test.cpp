#include <csignal>

#include <gmock/gmock.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include "tests/support/desktop.h"

namespace tilewise {
namespace {

struct KioskJourney : testing::Test, Desktop {
    Finished kiosk_with(std::vector<std::string> flags) const {
        flags.insert(flags.begin(), {"env", "XDG_STATE_HOME=" + (home().path() / "state").string(),
                                     TILEWISE_PROGRAMS "/tilewise", "--kiosk"});
        return Process(on_display(flags)).wait();
    }
    /// Visits, games, solved and shown, in the report.
    bool log_becomes(const std::string& counts) const {
        return eventually([&] {
            kiosk_with({"--report", home().path() / "report"});
            return read_file(home().path() / "report/kiosk-report.csv").find("," + counts + ",") !=
                   std::string::npos;
        });
    }
    /// An exhibit of one picture, quick to check.
    std::filesystem::path make_hall() const {
        std::filesystem::path folder = home().path() / "hall";
        std::filesystem::create_directories(folder / "pictures");
        std::filesystem::copy(TILEWISE_PROGRAMS "/../share/tilewise/kiosk/exhibit/pictures/owl.png",
                              folder / "pictures");
        home().write("hall/kiosk.conf", "languages = ar\nscenes = race\npin = 97531\n");
        return folder;
    }
    Finished curate(const std::string& flag, const std::string& output) const {
        return kiosk_with({"--exhibit", home().path() / "hall", flag, home().path() / output});
    }
};

TEST_F(KioskJourney, AVisitorPlaysButCannotLeaveAndSigtermEndsItCleanly) {
    launch({"--kiosk"});
    click("Touch to try it yourself");
    ASSERT_TRUE(log_becomes("1,0,0,0"));
    press("ctrl+q F11 Escape ctrl+v F1 ctrl+3");
    click("Easy");
    ASSERT_TRUE(log_becomes("1,1,0,0"));
    click("Show me");
    click("The cleverest way");
    EXPECT_TRUE(log_becomes("1,1,0,1"));
    game().send(SIGTERM);
    const auto end = wait_for_exit();
    EXPECT_EQ(end.code, 0) << end.err;
    EXPECT_FALSE(std::filesystem::exists(home().path() / "tilewise"))
        << "the owner's games are not the kiosk's";
}

TEST_F(KioskJourney, AVisitOutlastsAKillAndStaffGetInAtTheNextStart) {
    launch({"--kiosk"});
    click("Touch to try it yourself");
    ASSERT_TRUE(log_becomes("1,0,0,0"));
    game().send(SIGKILL);
    wait_for_exit();
    launch({"--kiosk", "--staff"});
    EXPECT_TRUE(comes_to_show("For staff"));
    EXPECT_TRUE(log_becomes("1,0,0,0"));
}

TEST_F(KioskJourney, ReloadKeepsStaffAtTheirScreenAndNamesANewProblem) {
    const std::string config = home().write("k.conf", "languages = en\n");
    launch({"--kiosk", "--staff", "--config", config});
    ASSERT_TRUE(comes_to_show("For staff"));
    home().write("k.conf", "languages = en\nreach = 5\n");
    click("Reload");
    EXPECT_TRUE(comes_to_show("has been reloaded"));
    EXPECT_TRUE(comes_to_show("reach"));
}

TEST_F(KioskJourney, ABadPinIsRefusedAtTheStart) {
    const Finished run = kiosk_with({"--config", home().write("k.conf", "pin = 12")});
    EXPECT_EQ(run.code, 2);
    EXPECT_THAT(run.err, testing::HasSubstr("k.conf: pin: it must be 4 to 12 digits"));
}

TEST_F(KioskJourney, ACommandReplacesOnlyWhatItMade) {
    make_hall();
    for (const auto& [flag, file] : {std::pair("--check", "index.html"),
                                     {"--pack", "files.json"},
                                     {"--report", "kiosk-report.html"},
                                     {"--report", "kiosk-report.csv"}}) {
        std::filesystem::remove_all(home().path() / "theirs");
        std::filesystem::create_directories(home().path() / "theirs/pictures");
        const std::string theirs =
            home().write(std::string("theirs/") + file, "{\"pictures\": [\"pictures/a.png\"]}");
        const std::string picture = home().write("theirs/pictures/a.png", "mine");
        EXPECT_EQ(curate(flag, "theirs").code, 2) << flag;
        EXPECT_THAT(read_file(theirs), testing::StartsWith("{\"pictures"));
        EXPECT_EQ(read_file(picture), "mine");
    }
    ASSERT_EQ(curate("--report", "report").code, 0);
    EXPECT_EQ(curate("--report", "report").code, 0);
    const std::string edited = read_file(home().path() / "report/kiosk-report.csv") + "a note\n";
    home().write("report/kiosk-report.csv", edited);
    EXPECT_EQ(curate("--report", "report").code, 2);
    EXPECT_EQ(read_file(home().path() / "report/kiosk-report.csv"), edited);
}

TEST_F(KioskJourney, AReportWithNoListIsReplacedOnlyIfItIsWhollyInOurForm) {
    make_hall();
    std::filesystem::create_directories(home().path() / "state/tilewise");
    home().write("state/tilewise/kiosk-log.csv", "date,visits,games,solved,shown\n2026-12-29,5,4,3,1\n");
    ASSERT_EQ(curate("--report", "first").code, 0);
    // 0.2.0, which kept no list, had these two paragraphs as one.
    const std::string_view parted = "</p>\n<p>Hours";
    std::string page = read_file(home().path() / "first/kiosk-report.html");
    page.replace(page.find(parted), parted.size(), " Hours");
    const std::string table = read_file(home().path() / "first/kiosk-report.csv").substr(3);  // less its mark
    const auto code_over = [&](const std::string& old_page, const std::string& old_table) {
        std::filesystem::remove(home().path() / "first/.tilewise-report");
        home().write("first/kiosk-report.html", old_page);
        home().write("first/kiosk-report.csv", old_table);
        return curate("--report", "first").code;
    };
    EXPECT_EQ(code_over(page, table), 0);
    EXPECT_EQ(code_over(page + "<p>Our notes.</p>\n", table), 2);
    EXPECT_EQ(code_over(page, table + "Total,5\n"), 2);
    EXPECT_EQ(code_over(page, table + "2026-12-30,9,0,0,0,,,,\n"), 2);
}

TEST_F(KioskJourney, APackThatHasBecomeAnExhibitIsLeftAloneAndNoMessageHasARawByte) {
    make_hall();
    home().write("hall/pictures/x\xff\x1b.gif", "");
    const Finished first = curate("--pack", "packed");
    EXPECT_THAT(first.out, testing::HasSubstr(".gif"));
    EXPECT_EQ(first.out.find_first_of("\xff\x1b"), std::string::npos);
    home().write("packed/Kiosk.conf", "");
    EXPECT_EQ(curate("--pack", "packed").code, 2);
}

TEST_F(KioskJourney, APackWithNoListOfItsOwnIsReplacedAndWhatWasAddedToItStays) {
    make_hall();
    std::filesystem::create_directories(home().path() / "packed/pictures");
    home().write("packed/files.json",
                 R"({"others": [], "pictures": ["pictures/old.png", "../outside.png"], "texts": {}})");
    const std::string stale = home().write("packed/pictures/old.png", "old");
    const std::string added = home().write("packed/pictures/added.png", "mine");
    const std::string outside = home().write("outside.png", "mine");
    EXPECT_EQ(curate("--pack", "packed").code, 0);
    EXPECT_FALSE(std::filesystem::exists(stale));
    EXPECT_EQ(read_file(added) + read_file(outside), "minemine");
}

TEST_F(KioskJourney, ACuratorChecksPacksAndRunsAFolderWithABadPicture) {
    const std::filesystem::path folder = make_hall();
    home().write("hall/pictures/torn.jpg", "not a picture");
    home().write("hall/kiosk.conf", "languages = ar\nscenes = race\npin code = 97531\n");
    const Finished check = curate("--check", "screens");
    EXPECT_EQ(check.code, 1) << check.err;
    EXPECT_THAT(check.out,
                testing::AllOf(testing::HasSubstr("torn.jpg"), testing::HasSubstr("there is no PIN"),
                               testing::HasSubstr("with 3 problems.")));
    EXPECT_TRUE(std::filesystem::exists(home().path() / "screens/ar-solved-portrait.jpg"));

    std::filesystem::copy(folder / "pictures/owl.png", folder / "pictures/on loan.png");
    curate("--pack", "packed");
    std::filesystem::remove(folder / "pictures/on loan.png");
    std::filesystem::remove(home().path() / "packed/pictures/owl.png");
    std::filesystem::create_directory(home().path() / "packed/pictures/owl.png");
    EXPECT_EQ(curate("--pack", "packed").code, 2);
    EXPECT_TRUE(std::filesystem::exists(home().path() / "packed/pictures/on loan.png"))
        << "the old pack stays";
    std::filesystem::remove(home().path() / "packed/pictures/owl.png");
    curate("--pack", "packed");
    EXPECT_FALSE(std::filesystem::exists(home().path() / "packed/pictures/on loan.png"));
    const std::string list = read_file(home().path() / "packed/files.json");
    EXPECT_THAT(list, testing::HasSubstr("pictures/owl.png"));
    EXPECT_THAT(list, testing::Not(testing::ContainsRegex("97531|torn")));

    home().write("hall/kiosk.conf", "reach = nowhere\n");
    launch({"--kiosk", "--exhibit", folder});
    click("Français");
    EXPECT_TRUE(log_becomes("1,0,0,0"));
    EXPECT_TRUE(comes_to_show("image"));
}

TEST_F(KioskJourney, TheRenderLoopFeedsTheWatchdog) {
    const std::string path = home().path() / "notify";
    sockaddr_un address{.sun_family = AF_UNIX};
    path.copy(std::data(address.sun_path), sizeof(address.sun_path) - 1);
    const int listener = socket(AF_UNIX, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    ASSERT_EQ(bind(listener, reinterpret_cast<sockaddr*>(&address), sizeof(address)), 0);
    launch({"--kiosk"}, {"NOTIFY_SOCKET=" + path});
    std::string heard;
    EXPECT_TRUE(eventually([&] {
        std::array<char, 64> message{};
        if (recv(listener, message.data(), message.size() - 1, 0) > 0) heard += message.data();
        return heard.starts_with("READY=1\nWATCHDOG=1READY=1\nWATCHDOG=1");
    }));
    close(listener);
}

}  // namespace
}  // namespace tilewise
