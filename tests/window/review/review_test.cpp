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

const StageReviewer& wait_for_stages(Player& player) {
    const StageReviewer& stages = *player.session.get<ReviewModel>().stages();
    player.until([&] { return stages.review() != nullptr; });
    return stages;
}

/// A game by rows, with slips in its first.
void review_by_rows(Player& player, Size size) {
    Random random(4);
    const Board goal = standard_goal(size);
    Walk walk{uniform_scramble(goal, random)};
    const Puzzle puzzle{walk.board, goal, "Test"};
    for (const StageAim& aim : aims_of(goal, Approach::rows))
        walk.play(way_by_the_method(walk.board, goal, aim));
    for (int slip = 0; slip < 12; ++slip)
        walk.moves.insert(walk.moves.begin(), {walk.moves[0], opposite(walk.moves[0])});
    player.apply(command::GoTo{{.screen = "review",
                                .puzzle = puzzle,
                                .step = 0,
                                .moves = walk.moves,
                                .pauses = std::vector(walk.moves.size(), 0.5),
                                .undone = 6}});
    wait_for_stages(player);
}

void wait_for_judgement(Player& player) {
    player.apply(command::review::ShowView{ReviewView::every_move});
    player.apply(command::review::Seek{0});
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
    EXPECT_TRUE(Unjudged(true).shows("could not be judged: there is not enough memory."));
    Unjudged waiting(false);
    EXPECT_TRUE(waiting.shows("Judging the stages"));
    waiting.click("Every move");
    EXPECT_TRUE(waiting.shows("Judging 3 moves: 0%"));
}

TEST(ReviewScreen, OpensOnTheWorstStageWhichIsWatchedAndTriedAgain) {
    Player player(board_of(three_from_home));
    player.resize(360, 640);
    review_by_rows(player, {4, 4});
    const JudgedStage first = *wait_for_stages(player).stage();
    EXPECT_EQ(first.aim.name.text(), "Row 1");
    EXPECT_TRUE(player.shows("Going back over the same steps cost 24 moves."));
    EXPECT_TRUE(player.shows(fmt::format("fewest {}", first.par.length())));
    player.click("Best way");
    for (int tick = 0; tick < 400; ++tick) player.session.update(0.1);
    EXPECT_TRUE(first.aim.is_met(player.session.puzzle_on_show().start, standard_goal({4, 4})));

    player.click("Try it");
    const int far = first.start.blank() % 4 < 2 ? first.start.blank() + 2 : first.start.blank() - 2;
    player.click(std::to_string(first.start[far]));
    EXPECT_EQ(player.session.puzzle_on_show().start.blank(), far);
    player.click("Again");
    for (const Move move : first.par.way) player.apply(command::trial::Slide{move});
    EXPECT_TRUE(player.shows("Perfect"));
    player.click("Done");
    player.click("Last two rows");
    EXPECT_EQ(player.session.puzzle_on_show().start[7], 8);
}

TEST(ReviewScreen, BothViewsCountUndoneMovesAsTheFinishDoes) {
    Player player(board_of(three_from_home));
    player.apply(command::Slide{Move::up});
    player.apply(command::Undo{});
    open_review(player, moves_of("RDR"));
    wait_for_stages(player);
    EXPECT_EQ(player.session.play().record().moves_made, 4);
    EXPECT_TRUE(player.shows("This game took 4 moves, 1 of them undone."));
    const SDL_Point place = player.place_of("Every move");
    wait_for_judgement(player);
    EXPECT_TRUE(player.shows("Solved in 4 moves (1 undone)"));
    EXPECT_EQ(player.place_of("Every move").x, place.x);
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
    EXPECT_TRUE(player.shows("Move 1: Tile 1 went down"));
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
    return {
        sight_of("review_stages", three_from_home, [](Player& player) { review_by_rows(player, {4, 4}); }),
        sight_of("review_many_stages", three_from_home,
                 [](Player& player) { review_by_rows(player, {3, 9}); }),
        sight_of("review_best_way", three_from_home,
                 [](Player& player) {
                     review_by_rows(player, {4, 4});
                     player.apply(command::review::WatchBest{});
                     player.apply(command::trial::StepBy{3});
                 }),
        sight_of("review_mistake", three_from_home, review_two_mistakes),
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
