#include <gtest/gtest.h>

#include "solver/puzzle/scramble.h"
#include "tests/window/sights.h"

namespace tilewise {
namespace {

constexpr const char* three_from_home = "1 2 3/0 4 6/7 5 8";

void open_review(Player& player, const Moves& moves) {
    player.session.apply(command::PlayMoves{moves});
    player.session.apply(command::ReviewGame{});
}

void wait_for_judgement(Player& player) {
    player.until([&] { return player.session.reviewer()->review() != nullptr; });
}

void review_two_mistakes(Player& player) {
    open_review(player, moves_of("UDRUDDR"));
    wait_for_judgement(player);
}

void review_a_long_wander(Player& player) {
    Random random(1);
    const Board goal = standard_goal({20, 20});
    Board board = uniform_scramble(goal, random);
    player.apply(command::Open{{board, goal, "Test"}});
    Moves moves;
    while (moves.size() < 1200) {
        const auto legal = board.legal_moves();
        moves.push_back(legal[random.below(static_cast<int>(legal.size()))]);
        board.slide(moves.back());
    }
    open_review(player, moves);
    wait_for_judgement(player);
    player.apply(command::review::Seek{player.session.reviewer()->review()->savings.back().from});
}

/// Work that never ends, or that finds no memory.
struct StalledExecutor final : Executor {
    explicit StalledExecutor(bool has_no_memory) : is_starved(has_no_memory) {}

    void start(std::function<void()> /*work*/, std::stop_source /*stop*/) override {
        if (is_starved) throw std::bad_alloc();
    }

    bool is_starved;
};

/// A review that is never judged.
struct Unjudged : Hands {
    explicit Unjudged(bool has_no_memory)
        : executor(has_no_memory),
          session({.solvers = {executor, default_table_store()},
                   .files = std::make_shared<DiskFiles>(folder.path()),
                   .folders = {TILEWISE_SOURCE "/assets", folder.path(), folder.path()},
                   .store = std::make_shared<DiskStore>(folder.path()),
                   .saving_executor = &app().executor()},
                  ui::screen_kinds(), {board_of(three_from_home), standard_goal({3, 3}), "Test"}, false,
                  Random(1)) {
        session.apply(command::PlayMoves{moves_of("UDR")});
        session.apply(command::ReviewGame{});
        session.update(0);
        while (session.take_notice()) continue;
        work(shell);
        settle();
    }

    ScratchFolder folder;
    StalledExecutor executor;
    TestSession session;
    ui::Shell shell{session};
};

TEST(ReviewScreen, SaysThatItIsJudgingOrWhyItCannot) {
    EXPECT_TRUE(Unjudged(false).shows("Judging 3 moves: 0%"));
    EXPECT_TRUE(Unjudged(true).shows("could not be judged: there is not enough memory."));
}

TEST(ReviewScreen, StepsThroughAGameAndCloses) {
    Player player(board_of(three_from_home));
    review_two_mistakes(player);
    EXPECT_TRUE(player.shows("Solved in 7 moves"));
    player.click("Next mistake");
    EXPECT_TRUE(player.shows("After move 3 of 7"));
    player.click("Back");
    EXPECT_TRUE(player.shows("As good as any"));
    player.key(SDLK_UP);
    player.settle();
    EXPECT_TRUE(player.shows("Move 1: Slide 1 down"));
    player.key(SDLK_END);
    EXPECT_EQ(player.session.reviewer()->playback().position(), 7);
    player.click("Distance chart");
    EXPECT_NEAR(player.session.reviewer()->playback().position(), 3.5, 0.5);
    player.click("Close");
    EXPECT_EQ(player.session.screen(), "play");
}

TEST(ReviewScreen, TheMistakesAreTriedAgainOnAPhone) {
    Player player(board_of(three_from_home));
    player.resize(360, 640);
    review_two_mistakes(player);
    player.click("Try the mistakes again");
    player.click("7");
    EXPECT_TRUE(player.shows("Not that one"));
    player.click("Take it back");
    player.click("4");
    player.click("Next");
    player.click("5");
    player.click("Next");
    EXPECT_TRUE(player.shows("1 of 2 right first time"));

    player.click("Try the mistakes again");
    player.click("Stop trying");
    EXPECT_FALSE(player.session.reviewer()->is_trying());
    player.key(SDLK_ESCAPE);
    EXPECT_EQ(player.session.screen(), "play");
}

}  // namespace

std::vector<Sight> review_sights() {
    return {sight_of("review_mistake", three_from_home, review_two_mistakes),
            sight_of("review_trying", three_from_home,
                     [](Player& player) {
                         review_two_mistakes(player);
                         player.apply(command::review::TryNext{});
                         player.apply(command::review::Slide{Move::down});
                     }),
            {"review_judging", [] { return std::make_unique<Unjudged>(false); }},
            {"review_fault", [] { return std::make_unique<Unjudged>(true); }},
            sight_of("review_inexact", three_from_home, review_a_long_wander)};
}

}  // namespace tilewise
