#include <gmock/gmock.h>

#include "solver/puzzle/notation.h"
#include "solver/puzzle/scramble.h"
#include "tests/game/faulty_disk.h"
#include "tests/game/save_folder.h"

namespace tilewise {
namespace {

class DiskFaults : public SaveFolder {
protected:
    /// Plays a short game through each fault in turn, and expects it to end as it does without any.
    void fail_each_call(int failures) {
        const std::string before = read_file(file());
        const std::string expected = play_through(0, 0);
        const int calls = calls_;
        ASSERT_GT(calls, 100);
        for (int call = 0; call < calls; ++call) {
            empty_folder();
            scratch_.write("tilewise.db", before);
            ASSERT_EQ(play_through(call, failures), expected) << "from call " << call;
        }
    }

    /// Returns all that is saved afterwards, but for the ids, which are random.
    std::string play_through(int first_failing, int failures) {
        disk_.calls = 0;
        disk_.first_failing = first_failing;
        disk_.failures = failures;
        {
            Sitting sitting(folder(), "1 2/0 3", false);
            TestSession& session = sitting.session;
            Settings settings = session.play().settings();
            settings.colouring = Colouring::rows;
            session.apply(command::SetSettings{settings});
            CourseProgress lessons = session.course().progress();
            lessons["search-1"] = {1, false};
            sitting.set_lessons(lessons);
            sitting.wait(0.2);
            for (const Move move : moves_of("UDR")) session.apply(command::Slide{move});
            sitting.open("1 2 3/4 0 5");
            session.apply(command::Slide{Move::up});
            sitting.wait(0.2);
            if (const auto games = sitting.store->read_games(std::nullopt)) {
                EXPECT_EQ(games->size(), 2U);
            }
            session.apply(command::Undo{});
            session.apply(command::Slide{Move::left});
            session.apply(command::TogglePause{});
            sitting.wait(2.5);
            calls_ = disk_.calls;
            disk_.failures = 0;
            sitting.wait(2.5);
            EXPECT_TRUE(session.is_saving());
            EXPECT_EQ(session.records().all().size(), 2U);
            EXPECT_EQ(session.play().settings().theme, ThemeId::high_contrast);
        }
        std::filesystem::remove(file() + "-wal");
        std::string saved = std::filesystem::exists(folder() / "damaged.db") ? "a copy for no reason\n" : "";
        SaveFile again(folder());
        again.catch_up({});
        const SaveFile::News news = again.take_news();
        for (const std::string& notice : news.notices) saved += notice;
        const Found& found = news.found.value();
        for (const auto& [name, value] : found.preferences) saved += fmt::format("{} = {}\n", name, value);
        for (const auto& [id, progress] : found.lessons)
            saved += fmt::format("{} {} {}\n", id, progress.next_step, progress.is_finished);
        for (const SavedGame& game : found.games)
            saved += fmt::format("{} {}\n", to_text(game.puzzle.start), to_text(game.history.line));
        for (const FinishedGame& game :
             again.read_games(std::nullopt, {}).value_or(std::vector<FinishedGame>()))
            saved += fmt::format("{} in {}\n", to_text(game.moves), game.record.moves_made);
        saved += fmt::format("{} seen", found.seen.size());
        EXPECT_THAT(saved, testing::AllOf(testing::HasSubstr("theme = high-contrast"),
                                          testing::HasSubstr("colouring = rows"),
                                          testing::HasSubstr("search-1 1"), testing::HasSubstr("UDR in 3")));
        return saved;
    }

    FaultyDisk disk_;
    int calls_ = 0;
};

TEST_F(DiskFaults, NothingIsLostIfAnyOneCallFails) {
    load_version_1();
    run_sql("PRAGMA journal_mode = WAL");
    fail_each_call(1);
}

TEST_F(DiskFaults, NothingIsLostIfCallsFailForAWhileFromAnyOn) {
    load_version_1();
    DiskStore(folder()).save({.seen = {1}});
    fail_each_call(1'000'000);
}

TEST_F(DiskFaults, ARepairThatFailsAnywhereLosesNothingAndMakesOneCopy) {
    load_version_1();
    run_sql("INSERT INTO lessons VALUES ('bad', 'row', 0)");
    const std::string before = read_file(file());
    disk_.calls = 0;
    SaveFile(folder()).catch_up({});
    const int calls = disk_.calls;
    for (int call = 0; call < calls; ++call) {
        SCOPED_TRACE(call);
        empty_folder();
        scratch_.write("tilewise.db", before);
        disk_.calls = 0;
        disk_.first_failing = call;
        disk_.failures = 1;
        SaveFile save(folder());
        save.catch_up({});
        disk_.failures = 0;
        save.catch_up({});
        ASSERT_EQ(save.take_news().records.value().value().size(), 1U);
        ASSERT_EQ(found().games.size(), 2U);
        ASSERT_EQ(found().preferences.size(), 28U);
        ASSERT_EQ(read_file(folder() / "damaged.db"), before);
        ASSERT_FALSE(std::filesystem::exists(folder() / "damaged-2.db"));
    }
}

class LongGame : public SaveFolder {
protected:
    LongGame() {
        const Board goal = standard_goal({20, 20});
        Random random(3);
        Game game({uniform_scramble(goal, random), goal, "Long"});
        while (game.move_count() < length) game.play(Moves{random.pick(game.board().legal_moves())});
        DiskStore(folder()).save({.games = {{game.puzzle(), game.history(), {}, 1}}, .on_board = {1}});
    }

    static constexpr int length = 50'000;
    FaultyDisk disk_;
};

TEST_F(LongGame, IsChartedAfterAFewUpdates) {
    Sitting sitting(folder(), "", false);
    const Analysis& analysis = sitting.session.play().analysis();
    sitting.session.apply(command::SetHelp{HelpLevel::off});
    for (int update = 0; update < 4; ++update) {
        // The game goes on while its past is read.
        sitting.session.apply(command::Undo{});
        sitting.session.apply(command::Undo{});
        sitting.session.apply(command::Slide{sitting.game().board().legal_moves().back()});
        sitting.session.update(0);
        sitting.executor.run_all();
    }
    ASSERT_EQ(std::ssize(analysis.trail()), sitting.game().move_count() + 1);
    for (const int move : {1, 20'000, length - 6, length - 5, length - 4}) {
        const Board board = sitting.game().puzzle().start.after(sitting.game().played().first(move));
        EXPECT_EQ(analysis.trail()[move].hash, board.hash());
        for (std::size_t i = 0; i < analysis.estimators().size(); ++i)
            EXPECT_EQ(analysis.trail()[move].estimates[i],
                      analysis.estimators()[i].heuristic->estimate(board.tiles()));
    }
}

TEST_F(LongGame, EachChangeWritesAFewPages) {
    std::optional<Sitting> sitting;
    const auto apply = [&](const PlayCommand& command) { sitting->session.apply(command); };
    const std::vector<std::function<void()>> changes{
        [&] { sitting.emplace(folder(), "", false); },
        [&] { apply(command::Undo{}); },
        [&] { apply(command::Undo{}); },
        [&] { apply(command::Redo{}); },
        [&] { apply(command::Slide{sitting->game().board().legal_moves().front()}); },
        [&] { sitting->session.update(1); },
        [&] { apply(command::Restart{}); },
        [&] { apply(command::Redo{}); },
        [&] { sitting->open("1 2/0 3"); },
        [&] { apply(command::TakeBack{}); }};
    for (const auto& change : changes) {
        disk_.bytes_written = 0;
        change();
        for (int round = 0; round < 3; ++round) {  // the write, and the folding of the log
            sitting->session.update(0);
            sitting->store->update(sitting->disk, 2);
            sitting->disk.run_all();
        }
        EXPECT_GT(disk_.bytes_written, 0);
        EXPECT_LT(disk_.bytes_written, 50'000) << "change " << &change - changes.data();
    }
    EXPECT_EQ(found().games.at(0), sitting->session.play().saved_game());
}

TEST(GameEditions, GiveAPieceThatBringsAnyEarlierCopyUpToDate) {
    Random random(5);
    Game game({board_of("1 2/0 3"), standard_goal({2, 2})});
    History copy = game.history();
    int edition = game.edition();
    for (int action = 0; action < 5000; ++action) {
        switch (random.below(6)) {
            case 0: game.undo(); break;
            case 1: game.redo(); break;
            case 2: game.restart(); break;
            default: game.play(Moves{random.pick(game.board().legal_moves())});
        }
        game.take_finish();
        if (random.below(3) != 0) continue;
        const std::size_t kept = game.ends_kept_since(std::exchange(edition, game.edition()));
        ASSERT_LE(kept, copy.ends_shared_with(game.history()));
        copy.replace(game.history().piece_after(kept));
        copy.state() = game.history();
        ASSERT_EQ(copy, game.history());
        ASSERT_TRUE(game.history().piece_after(game.ends_kept_since(edition)).moves.empty());
    }
}

}  // namespace
}  // namespace tilewise
