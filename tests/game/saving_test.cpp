#include <csignal>

#include <SQLiteCpp/SQLiteCpp.h>
#include <gmock/gmock.h>
#include <sys/resource.h>
#include <unistd.h>

#include "tests/game/sitting.h"

namespace tilewise {
namespace {

using testing::HasSubstr;

class Saving : public testing::Test {
protected:
    void play_one_and_begin_another() const {
        Sitting sitting(folder(), "1 2 3/4 5 6/0 7 8");
        sitting.slide("RR");
        sitting.open("1 2 3/0 5 6/4 7 8");
        sitting.slide("D");
    }
    void run_sql(const std::string& sql) const {
        SQLite::Database(file(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE).exec(sql);
    }
    const std::filesystem::path& folder() const { return scratch_.path(); }
    std::string file() const { return folder() / "tilewise.db"; }

    ScratchFolder scratch_;
};

Preferences unusual_preferences() {
    return {
        .settings = {TableSize::large, true, true, false, true, ThemeId::high_contrast, Colouring::fringe,
                     TextSize::larger, "/pictures/Zoë's \"cat\".jpg", false},
        .help = HelpLevel::off,
        .method = {.strategy = find_strategy("beam"),
                   .heuristic = find_heuristic("nilsson"),
                   .parameters = {7, 1.5, 30, {Move::left, Move::up, Move::right, Move::down}, Ties::older},
                   .time_limit = 5,
                   .memory_limit_mb = 64},
        .deal = {{3, 2}, GoalChoice(board_of("5 4 3/2 1 0")), Shuffle::walk, 37, true, 9}};
}

TEST_F(Saving, AnyStateOfAGameComesBackWhole) {
    Random random(7);
    std::optional<SavedGame> before;
    std::vector<SavedGame> left;
    for (int launch = 0; launch < 40; ++launch) {
        Sitting sitting(folder());
        const Play& play = sitting.session.play;
        if (before && !before->history.has_finished) {
            ASSERT_EQ(play.saved_game(), *before);
            ASSERT_EQ(play.left_games(), left);
        }
        for (int action = 0; action < 12; ++action) {
            sitting.session.apply(random.pick(std::vector<Command>{
                command::SlideCell{random.below(9)}, command::SlideCell{random.below(9)},
                command::Slide{random.pick(all_moves)}, command::Undo{}, command::Redo{}, command::Restart{},
                command::AskCoach{}, command::NewGame{}, command::TakeBack{}}));
            sitting.session.update(0.01 * random.below(90));
        }
        before = play.saved_game();
        left = play.left_games();
    }
}

TEST_F(Saving, EveryPreferenceAndLessonComesBack) {
    const CourseProgress lessons{{"solving-1", {0, true}}, {"'); DROP TABLE lessons; --", {2, false}}};
    DiskStore(folder()).save({.preferences = unusual_preferences(), .lessons = lessons});
    const Saved found = DiskStore(folder()).take_found();
    EXPECT_EQ(found.preferences, unusual_preferences());
    EXPECT_EQ(found.lessons, lessons);
}

TEST_F(Saving, AGameLeftByNewByAPasteOrByAFlagCanBeTakenBack) {
    play_one_and_begin_another();
    Sitting sitting(folder(), "1 2/0 3");
    sitting.session.apply(command::NewGame{});
    sitting.open("1 2 3/4 0 5");
    sitting.session.apply(command::TakeBack{});
    EXPECT_EQ(sitting.game().board(), board_of("1 2 3/4 5 6/0 7 8"));
    EXPECT_TRUE(sitting.game().can_undo());
}

TEST_F(Saving, Version1OpensWhole) {
    run_sql(read_file(TILEWISE_SOURCE "/tests/game/saves/version-1.sql"));
    DiskStore store(folder());
    const Saved found = store.take_found();
    EXPECT_EQ(found.preferences, unusual_preferences());
    EXPECT_EQ(found.lessons, (CourseProgress{{"solving-1", {0, true}}, {"search-2", {2, false}}}));

    const Board goal = standard_goal({3, 3});
    const Puzzle puzzle{board_of("1 2 3/0 5 6/4 7 8"), goal, "Easy", Level::easy};
    EXPECT_EQ(found.game,
              (SavedGame{puzzle,
                         {moves_of("RRU"), {0, 2, 3}, 0, {{2, 4.5, false}}, 0, false, 3, true, false},
                         {2, false, true}}));
    EXPECT_EQ(found.left_games->at(0),
              (SavedGame{daily_puzzle(20'813), {moves_of("D"), {0, 1}, 1, {}, 61.25, true, 4}, {0, true}}));
    EXPECT_THAT(found.seen, testing::Contains(fingerprint_of(puzzle)));

    const Record record{-5, {1'798'243'200, -18'000}, {3, 3}, Level::easy, {}, 5, 2.75, {3, 3}, {1}, true};
    EXPECT_EQ(store.read_records(), std::vector{record});
    EXPECT_EQ(store.read_games(-5), (std::vector<FinishedGame>{{record, puzzle, moves_of("DRR")}}));
    EXPECT_EQ(store.take_notice(), std::nullopt);
}

TEST_F(Saving, EachKindOfDamageIsSetAsideAndTold) {
    const std::vector<std::function<void()>> harms{
        [&] { scratch_.write("tilewise.db", std::string(9000, 'x')); },
        [&] { std::filesystem::resize_file(file(), 6000); },
        [&] {
            scratch_.write("tilewise.db", read_file(file()).replace(std::filesystem::file_size(file()) - 4096,
                                                                    4096, 4096, '\xff'));
        },
        [&] { run_sql("DROP TABLE lessons"); },
        [&] { run_sql("UPDATE open_games SET moves = 'LLLL'"); },
        [&] { run_sql("UPDATE open_games SET step = 9"); },
        [&] { run_sql("UPDATE finished_games SET width = 0"); }};
    for (std::size_t count = 1; count <= harms.size(); ++count) {
        SCOPED_TRACE(count);
        play_one_and_begin_another();
        harms[count - 1]();
        const std::string damaged = read_file(file());
        const std::filesystem::path aside =
            folder() / (count == 1 ? "damaged.db" : fmt::format("damaged-{}.db", count));
        {
            Sitting sitting(folder(), "1 2 3/4 0 5");
            EXPECT_THAT(sitting.session.take_notice().value_or(""), HasSubstr(aside.string()));
            sitting.slide("U");
            EXPECT_TRUE(sitting.session.is_saving());
        }
        EXPECT_EQ(read_file(aside), damaged);
        EXPECT_EQ(Sitting(folder()).game().board(), board_of("1 0 3/4 2 5"));
    }
}

TEST_F(Saving, ANewerReleasesFileIsLeftUntouched) {
    play_one_and_begin_another();
    run_sql("PRAGMA user_version = 99");
    const std::string before = read_file(file());
    {
        Sitting sitting(folder(), "1 2/0 3");
        sitting.slide("R");
        EXPECT_THAT(sitting.session.take_notice().value_or(""), HasSubstr("newer Tilewise"));
        EXPECT_EQ(sitting.session.take_notice(), std::nullopt);
        EXPECT_FALSE(sitting.session.is_saving());
        EXPECT_EQ(sitting.store->read_games(std::nullopt).size(), 1U);
    }
    EXPECT_EQ(read_file(file()), before);
}

TEST_F(Saving, OnAFullDiskPlayGoesOnAndIsSavedWhenThereIsRoom) {
    {
        Sitting sitting(folder(), "1 2 3/4 5 6/0 7 8");
        rlimit room{};
        getrlimit(RLIMIT_FSIZE, &room);
        const rlimit none{0, room.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &none);
        sitting.slide("RR");
        const bool was_saving = sitting.session.is_saving();
        setrlimit(RLIMIT_FSIZE, &room);
        EXPECT_FALSE(was_saving);
        EXPECT_THAT(sitting.session.take_notice().value_or(""), HasSubstr("not saving"));
        sitting.settle();
        EXPECT_THAT(sitting.session.take_notice().value_or(""), HasSubstr("saving again"));
    }
    EXPECT_EQ(Sitting(folder()).session.records.all().size(), 1U);
}

TEST_F(Saving, InAReadOnlyFolderPlayGoesOn) {
    std::filesystem::permissions(folder(), std::filesystem::perms{0555});
    constexpr uid_t nobody = 65'534;  // root can write anywhere
    const uid_t user = geteuid();
    ASSERT_EQ(seteuid(user == 0 ? nobody : user), 0);
    {
        Sitting sitting(folder(), "1 2/0 3");
        sitting.slide("R");
        EXPECT_FALSE(sitting.session.is_saving());
        EXPECT_EQ(sitting.session.records.all().size(), 1U);
        EXPECT_THAT(sitting.store->take_notice().value_or(""), HasSubstr("cannot be written"));
    }
    ASSERT_EQ(seteuid(user), 0);
    EXPECT_TRUE(std::filesystem::is_empty(folder()));
}

TEST_F(Saving, TwoCopiesAtOnceKeepAllTheirRecordsAndBothGames) {
    const auto play = [&](const char* last) {
        Sitting sitting(folder(), last);
        for (int game = 0; game < 25; ++game) {
            sitting.open("1 2/0 3");
            sitting.slide("R");
        }
        sitting.open(last);
        sitting.slide("U");
        EXPECT_EQ(sitting.store->take_notice(), std::nullopt);
    };
    {
        const std::jthread other(play, "1 2 3/4 0 5");
        play("1 2/3 4/0 5");
    }
    Sitting sitting(folder());
    EXPECT_EQ(sitting.session.records.all().size(), 50U);
    EXPECT_EQ(sitting.game().move_count(), 1);
    ASSERT_EQ(sitting.session.play.left_games().size(), 1U);
    EXPECT_NE(sitting.session.play.left_games()[0].puzzle, sitting.game().puzzle());
}

}  // namespace
}  // namespace tilewise
