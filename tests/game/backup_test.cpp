#include <gmock/gmock.h>

#include "tests/game/sitting.h"

namespace tilewise {
namespace {

using testing::HasSubstr;

class BackingUp : public testing::Test {
protected:
    static void finish_a_game(Sitting& sitting) {
        sitting.open("1 2 3/4 5 6/0 7 8");
        sitting.slide("RR");
    }

    /// From a sitting in `there_`.
    std::filesystem::path backup_of(Sitting& sitting) const {
        sitting.session.apply(command::SaveBackup{});
        sitting.settle();
        return there_.path() / "out/tilewise-backup-2026-12-26.db";
    }

    static std::string restore(Sitting& sitting, const std::filesystem::path& file) {
        sitting.told();
        sitting.session.apply(command::OpenFile{file});
        sitting.settle();
        return sitting.told();
    }

    ScratchFolder here_;
    ScratchFolder there_;
};

TEST_F(BackingUp, MergesEveryKindOfDataAndTakesNothingAway) {
    Sitting there(there_.path());
    finish_a_game(there);
    there.open("8 6 7/2 5 4/3 0 1");
    there.slide("UL");
    there.set_lessons({{"a", {2, false}}, {"b", {1, false}}});
    there.session.apply(command::SetSettings{
        {.tables = TableSize::large, .sound = false, .theme = ThemeId::light, .picture = "/home/a.png"}});
    const std::filesystem::path backup = backup_of(there);
    {
        Sitting here(here_.path());
        here.now.seconds += 1000;
        finish_a_game(here);
        here.open("1 2/0 3");
        here.slide("U");
        here.set_lessons({{"b", {0, true}}});
        here.session.apply(command::SetSettings{{.theme = ThemeId::high_contrast}});
        EXPECT_THAT(restore(here, backup),
                    HasSubstr("Restored 1 finished game, 1 unfinished game, progress in 1 lesson and "));
        EXPECT_EQ(restore(here, backup), "The backup holds nothing new.\n");
    }
    const Sitting later(here_.path());
    const std::span<const Record> records = later.session.records().all();
    ASSERT_EQ(records.size(), 2U);
    EXPECT_EQ(records.front().id, there.session.records().all().front().id) << "the earlier comes first";
    EXPECT_EQ(later.game().board(), board_of("0 2/1 3"));
    ASSERT_EQ(later.session.play().left_games().size(), 1U);
    EXPECT_EQ(later.session.play().left_games().front().history.line, moves_of("UL"));
    EXPECT_EQ(later.session.course().progress(), (CourseProgress{{"a", {2, false}}, {"b", {0, true}}}));
    EXPECT_EQ(later.session.play().settings(), (Settings{.sound = false, .theme = ThemeId::high_contrast}));
}

TEST_F(BackingUp, TheSavedFileItselfIsABackupAndABackupIsASavedFile) {
    std::filesystem::path backup;
    {
        Sitting there(there_.path());
        finish_a_game(there);
        backup = backup_of(there);
    }
    const ScratchFolder elsewhere;
    Sitting other(elsewhere.path());
    EXPECT_THAT(restore(other, there_.path() / "tilewise.db"), HasSubstr("Restored 1 finished game"));
    std::filesystem::copy_file(backup, here_.path() / "tilewise.db");
    EXPECT_EQ(Sitting(here_.path()).session.records().all().size(), 1U);
}

TEST_F(BackingUp, AFileThatIsNoneChangesNothingAndADamagedOneSaysWhatItCost) {
    Sitting there(there_.path());
    for (int game = 0; game < 150; ++game) finish_a_game(there);
    const std::string whole = read_file(backup_of(there));
    std::string newer = whole;
    constexpr std::size_t last_byte_of_the_version = 63;
    newer[last_byte_of_the_version] = 99;

    Sitting here(here_.path());
    for (const std::string& bytes : {std::string(), std::string("1 2/0 3"), std::string(5000, 'x')})
        EXPECT_EQ(restore(here, here_.write("a.db", bytes)),
                  "Nothing was restored from a.db: it is not a backup of Tilewise.\n");
    EXPECT_THAT(restore(here, here_.write("a.db", newer)), HasSubstr("from a newer Tilewise"));
    EXPECT_TRUE(here.session.records().all().empty());

    EXPECT_THAT(restore(here, here_.write("a.db", whole.substr(0, whole.size() - 4096))),
                HasSubstr("The file is damaged"));
    restore(here, here_.write("a.db", whole));
    EXPECT_EQ(here.session.records().all().size(), 150U);
}

TEST(TheSystemsLook, IsFollowedAndNotSavedUntilThePlayerChooses) {
    const ScratchFolder folder;
    const command::FollowSystem light_and_still{{ThemeId::light, true}};
    {
        Sitting sitting(folder.path());
        sitting.session.apply(light_and_still);
        Settings settings = sitting.session.play().settings();
        EXPECT_EQ(settings, (Settings{.reduced_motion = true,
                                      .theme = ThemeId::light,
                                      .offers_welcome = true,
                                      .few_estimates = true}));
        settings.theme = ThemeId::dark;
        sitting.session.apply(command::SetSettings{settings});
    }
    Sitting later(folder.path());
    EXPECT_FALSE(later.session.play().settings().reduced_motion);
    later.session.apply(light_and_still);
    EXPECT_EQ(
        later.session.play().settings(),
        (Settings{
            .reduced_motion = true, .theme = ThemeId::dark, .offers_welcome = true, .few_estimates = true}));
}

}  // namespace
}  // namespace tilewise
