#include <SQLiteCpp/SQLiteCpp.h>
#include <gmock/gmock.h>

#include "solver/search/human/human.h"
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

    static void solve_board(Sitting& sitting) {
        for (const Move move : solve_like_a_human(sitting.game().board(), sitting.game().goal()))
            sitting.session.apply(command::Slide{move});
        ++sitting.now.seconds;
    }

    static void keep_picture(Sitting& sitting, const std::string& bytes) {
        sitting.session.apply(command::KeepPicture{[bytes] { return bytes; }});
        sitting.settle();
    }

    static std::map<std::string, std::string> pictures_in(const ScratchFolder& folder) {
        std::map<std::string, std::string> pictures;
        for (const auto& entry : std::filesystem::directory_iterator(folder.path() / "pictures"))
            pictures[entry.path().filename().string()] = read_file(entry.path());
        return pictures;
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

TEST_F(BackingUp, OnANewProfileGivesBackEverything) {
    std::filesystem::path backup;
    {
        Sitting there(there_.path());
        Session& session = there.session;
        session.apply(command::SetSettings{{.sound = false, .speed_solving = true}});
        session.apply(command::SetFormulas{{{"Mine", *read_formula("sum(dx)", "Mine")}}});
        session.apply(command::SetMethod{method_of("greedy")});
        keep_picture(there, std::string("first\0picture", 13));
        keep_picture(there, "second");
        std::vector<Command> starts{command::PlayDaily{}, command::records::PlayRung{3},
                                    command::OpenLink{"#size=4x3&seed=2&beat=90&picture=owl"}};
        for (const GameKind* kind : kinds_to_choose())
            starts.emplace_back(command::NewGame{
                Deal{.size = {4, 4}, .shuffle = Shuffle::medium, .mode = kind->traits.mode}});
        for (const Command& start : starts) {
            session.apply(start);
            while (!there.game().is_finished()) solve_board(there);
            session.apply(start);
            if (there.game().kind().traits.is_series) solve_board(there);
            session.apply(command::AskCoach{});
            session.apply(command::Slide{there.game().board().legal_moves().front()});
        }
        there.set_lessons({{"a", {2, false}}, {"b", {0, true}}});
        session.apply(command::GoTo{{.screen = "experiment", .count = 3}});
        session.apply(command::ShowScreen{"play"});
        session.apply(command::TogglePause{});
        there.settle();
        backup = backup_of(there);
    }
    {
        Sitting here(here_.path());
        EXPECT_THAT(restore(here, backup), HasSubstr("8 finished games, 8 unfinished games"));
        EXPECT_FALSE(here.session.play().settings().few_estimates);
        EXPECT_EQ(here.session.comparisons().experiment().setup().boards, 3);
        EXPECT_EQ(restore(here, backup), "The backup holds nothing new.\n");
    }
    Found original = DiskStore(there_.path()).read_everything().value();
    Found restored = DiskStore(here_.path()).read_everything().value();
    EXPECT_EQ(read_file(restored.preferences.at("picture")), "second");
    EXPECT_EQ(std::filesystem::path(restored.preferences.at("picture")).parent_path(),
              here_.path() / "pictures");
    restored.preferences["picture"] = original.preferences["picture"];
    EXPECT_EQ(restored.preferences, original.preferences);
    EXPECT_EQ(restored.finished, original.finished);
    EXPECT_EQ(restored, original);
    EXPECT_EQ(pictures_in(here_), pictures_in(there_));
}

TEST_F(BackingUp, KeepsBothOfTwoFormulasWithOneName) {
    Sitting there(there_.path());
    Sitting here(here_.path());
    there.session.apply(command::SetFormulas{{{"Mine", *read_formula("sum(dx)", "Mine")}}});
    here.session.apply(command::SetFormulas{{{"Mine", *read_formula("sum(dy)", "Mine")}}});
    const std::filesystem::path backup = backup_of(there);
    for (int time = 0; time < 2; ++time) restore(here, backup);
    const std::vector<SavedFormula>& formulas = here.session.play().settings().formulas;
    ASSERT_EQ(formulas.size(), 2U);
    EXPECT_EQ(formulas[0].heuristic->id, "sum(dy)");
    EXPECT_EQ(formulas[1].name, "Mine 2");
}

TEST_F(BackingUp, HasWhatAnotherRunningCopySaved) {
    Sitting older(there_.path());
    {
        Sitting newer(there_.path());
        finish_a_game(newer);
        newer.open("8 6 7/2 5 4/3 0 1");
        newer.slide("UL");
        newer.set_lessons({{"a", {2, false}}});
        newer.session.apply(command::SetHelp{HelpLevel::off});
    }
    Sitting here(here_.path());
    EXPECT_THAT(restore(here, backup_of(older)),
                HasSubstr("1 finished game, 1 unfinished game, progress in 1 lesson"));
    EXPECT_EQ(here.session.play().help(), HelpLevel::off);
}

TEST_F(BackingUp, RevivesNoGameThatHasBeenFinishedSince) {
    Sitting there(there_.path());
    there.session.apply(command::SetSettings{{.speed_solving = true}});
    for (const GameKind* kind : kinds_to_choose()) {
        there.session.apply(command::NewGame{Deal{.size = {4, 4}, .mode = kind->traits.mode}});
        there.session.apply(command::Slide{there.game().board().legal_moves().front()});
        std::filesystem::remove_all(there_.path() / "out");
        const std::filesystem::path backup = backup_of(there);
        while (!there.game().is_finished()) {
            if (kind->traits.is_series) EXPECT_EQ(restore(there, backup), "The backup holds nothing new.\n");
            solve_board(there);
        }
        EXPECT_EQ(restore(there, backup), "The backup holds nothing new.\n") << kind->traits.id;
    }
}

TEST_F(BackingUp, OneOfAnEarlierFormatIsRestoredWhole) {
    for (const int version : {1, 2}) {
        const ScratchFolder folder;
        const std::filesystem::path backup = folder.path() / "old.db";
        const std::string dump =
            read_file(fmt::format("{}/tests/game/saves/version-{}.sql", TILEWISE_SOURCE, version));
        SQLite::Database(backup.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE)
            .exec("BEGIN;" + dump + "COMMIT;");
        Sitting here(folder.path());
        const std::string told = restore(here, backup);
        EXPECT_THAT(told, HasSubstr(version == 1 ? "1 finished game, 2 unfinished games"
                                                 : "2 finished games, 3 unfinished games"));
        EXPECT_THAT(told, testing::Not(HasSubstr("damaged")));
        EXPECT_EQ(here.session.play().settings().theme, ThemeId::high_contrast);
    }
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
