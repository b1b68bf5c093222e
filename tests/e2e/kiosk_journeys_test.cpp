#include <csignal>

#include <gmock/gmock.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include "tests/support/desktop.h"

namespace tilewise {
namespace {

struct KioskJourney : testing::Test, Desktop {
    std::string log() const { return read_file(home().path() / "state/tilewise/kiosk-log.csv"); }
    bool log_becomes(const std::string& counts) const {
        return eventually([&] { return log().ends_with("," + counts + "\n"); });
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

TEST_F(KioskJourney, ABadConfigIsRefusedAtTheStart) {
    const Finished run = Process(on_display({TILEWISE_PROGRAMS "/tilewise", "--kiosk", "--config",
                                             home().write("k.conf", "typeface = k.conf")}))
                             .wait();
    EXPECT_EQ(run.code, 2);
    EXPECT_THAT(run.err, testing::ContainsRegex("k.conf: typeface: .* cannot be read as a TrueType"));
}

TEST_F(KioskJourney, ACuratorChecksPacksAndRunsAFolderWithABadPicture) {
    const std::filesystem::path folder = home().path() / "hall";
    std::filesystem::create_directories(folder / "pictures");
    std::filesystem::copy(TILEWISE_PROGRAMS "/../share/tilewise/kiosk/exhibit/pictures/owl.png",
                          folder / "pictures");
    home().write("hall/pictures/torn.jpg", "not a picture");
    home().write("hall/kiosk.conf", "languages = ar\nscenes = race\npin = 97531\n");
    const auto curate = [&](const std::string& flag, const std::string& output) {
        return Process(on_display({TILEWISE_PROGRAMS "/tilewise", "--kiosk", "--exhibit", folder, flag,
                                   home().path() / output}))
            .wait();
    };
    const Finished check = curate("--check", "proofs");
    EXPECT_EQ(check.code, 1) << check.err;
    EXPECT_THAT(check.out,
                testing::AllOf(testing::HasSubstr("torn.jpg"), testing::HasSubstr("with 1 problem.")));
    EXPECT_TRUE(std::filesystem::exists(home().path() / "proofs/ar-solved-portrait.jpg"));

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
