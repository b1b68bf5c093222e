#include <gmock/gmock.h>

#include "game/model/links/game_places.h"
#include "game/model/links/keys.h"
#include "game/model/links/link.h"
#include "game/model/my_puzzle/directions.h"
#include "game/model/play/captions.h"
#include "solver/puzzle/scramble.h"
#include "tests/game/sitting.h"

namespace tilewise {
namespace {

using testing::HasSubstr;

/// Four moves from its goal, and two slides: DDRR.
constexpr const char* two_slides_out = "0 2 3/1 5 6/4 7 8";

class CountingSlides : public testing::Test {
protected:
    CountingSlides() {
        sitting.emplace(folder.path(), two_slides_out);
        count_in(Metric::slides);
    }

    const Play& play() const { return sitting->session.play(); }
    const PlayModel& model() const { return sitting->session.get<PlayModel>(); }
    const Records& records() const { return sitting->session.get<Records>(); }

    void apply(const Command& command) {
        sitting->session.apply(command);
        sitting->settle();
    }
    void count_in(Metric metric) {
        apply(command::SetSettings{play().settings().with(&Settings::metric, metric)});
    }
    void relaunch() {
        sitting.reset();
        sitting.emplace(folder.path());
    }

    ScratchFolder folder;
    std::optional<Sitting> sitting;
};

TEST_F(CountingSlides, TheCounterTheDistanceAndTheStarsFollow) {
    EXPECT_EQ(play().analysis().now().distance, (Bounds{2, 2}));
    EXPECT_EQ(play().analysis().now().estimates[1], 4) << "Manhattan still counts single moves";
    sitting->slide("DD");
    EXPECT_EQ(window_title(play().game()), "Tilewise - 3x3 - 1 slide");
    EXPECT_EQ(play().analysis().now().distance, (Bounds{1, 1}));
    sitting->slide("RR");
    const Record record = records().all().back();
    EXPECT_EQ(std::tuple(record.count(), record.moves_made, record.stars()), std::tuple(2, 4, 3));
    EXPECT_THAT(boast_text(play().game().puzzle(), record),
                HasSubstr("2 slides in 0:03 (the shortest is 2)"));
}

TEST_F(CountingSlides, UndoneSlidesCount) {
    sitting->slide("RR");
    apply(command::Restart{});
    sitting->slide("DDRR");
    EXPECT_EQ(records().all().back().count(), 3);
    EXPECT_EQ(records().all().back().stars(), 2);
    apply(command::ReviewGame{});
    apply(command::review::ShowView{ReviewView::every_move});
    EXPECT_EQ(sitting->session.reviewer()->review()->summary(),
              "Solved in 3 slides (1 undone); the shortest takes 2 slides. Every slide led nearer.");
}

TEST_F(CountingSlides, AHintIsAWholeRunAndOneStepToUndo) {
    apply(command::Hint{});
    EXPECT_EQ(play().hinted_push(), moves_of("DD"));
    EXPECT_EQ(hint_text(play().settings(), Metric::slides, play().game().board(), play().hinted_push()),
              "Push 4 up");
    EXPECT_EQ(plan_text(*play().advisor().plan(), play().fewest_left()),
              "The first of 2 slides. No shorter way exists.");
    apply(command::Hint{});
    EXPECT_EQ(play().game().move_count(), 2);
    apply(command::Undo{});
    EXPECT_EQ(play().game().move_count(), 0);
}

TEST_F(CountingSlides, HintsAndTheAutoSolveTakeTheFewest) {
    Random random(2);
    const Board goal = standard_goal({3, 3});
    for (int game = 0; game < 6; ++game) {
        const Board start = uniform_scramble(goal, random);
        apply(command::Open{{start, goal, "Test"}});
        if (game % 2 == 0) {
            apply(command::ToggleSolve{});
            apply(command::Seek{play().playback()->length()});
        }
        for (int press = 0; press < 60 && !play().game().is_finished(); ++press) apply(command::Hint{});
        ASSERT_TRUE(play().game().is_finished());
        EXPECT_EQ(play().record().count(), DistanceTable(goal, Metric::slides).distance(start));
    }
}

TEST_F(CountingSlides, AStrategyThatCountsMovesStillHintsAndClaimsNothing) {
    sitting->open("8 6 7/2 5 4/3 0 1");
    apply(command::SetMethod{method_of("astar")});
    apply(command::Hint{});
    const Plan& plan = *play().advisor().plan();
    EXPECT_EQ(plan.moves().size(), 31U);
    EXPECT_EQ(plan.length(), length_in(Metric::slides, plan.moves()));
    EXPECT_EQ(play().fewest_left(),
              DistanceTable(play().game().goal(), Metric::slides).distance(play().game().board()));
}

TEST_F(CountingSlides, AGameKeepsItsMetricThroughAChangeOfMindAndARelaunch) {
    sitting->slide("R");
    apply(command::Undo{});
    sitting->slide("D");
    count_in(Metric::moves);
    relaunch();
    sitting->slide("DRR");
    relaunch();
    ASSERT_EQ(records().all().size(), 1U);
    const Record record = records().all().back();
    EXPECT_EQ(std::tuple(record.metric, record.count(), record.shortest),
              std::tuple(Metric::slides, 3, Bounds{2, 2}));
    EXPECT_EQ(play().game().metric(), Metric::moves);

    sitting->open(two_slides_out);
    sitting->slide("D");
    count_in(Metric::slides);
    sitting->slide("DRR");
    EXPECT_EQ(records().all().back().count(), 4);
    EXPECT_EQ(records().totals().size(), 2U) << "the two are kept apart";
    EXPECT_EQ(records().feat(), "");
    const std::string csv = to_csv(sitting->store->read_games(std::nullopt).value());
    EXPECT_THAT(csv, HasSubstr(",5,,,2,"));
    EXPECT_THAT(csv, HasSubstr(",slides,3,2,1"));
    EXPECT_THAT(csv, HasSubstr(",moves,,,"));
}

TEST_F(CountingSlides, AHintBeforeTheFirstMoveIsNotForgottenWithTheMetric) {
    apply(command::Hint{});
    count_in(Metric::moves);
    EXPECT_EQ(play().analysis().now().distance, (Bounds{4, 4}));
    EXPECT_EQ(play().help_used().hints, 1);
    count_in(Metric::slides);
    sitting->slide("D");
    relaunch();
    EXPECT_EQ(play().game().metric(), Metric::slides);
    EXPECT_EQ(play().help_used().hints, 1);
}

TEST_F(CountingSlides, ANumberToMatchKeepsItsOwnMetric) {
    sitting->slide("DDRR");
    const std::string challenge = link_to(challenge_of(*model().finished_game(), ""));
    EXPECT_THAT(challenge, HasSubstr("beat=2&metric=slides"));
    apply(command::records::PlayRung{0});
    EXPECT_EQ(play().game().metric(), Metric::moves);
    apply(command::OpenLink{"#board=0,2,3/1,5,6/4,7,8&beat=4"});
    EXPECT_EQ(play().game().metric(), Metric::moves);

    count_in(Metric::moves);
    apply(command::OpenLink{challenge});
    sitting->slide("DDRR");
    EXPECT_EQ(target_text(play().game().puzzle(), model().record()), "You matched your friend.");
    apply(command::NewGame{});
    EXPECT_EQ(play().game().metric(), Metric::moves) << "a link is no choice of the player's";
}

TEST_F(CountingSlides, AFlagIsKeptAndALinkIsForItsOwnGame) {
    apply(command::GoTo{read_keys({{"metric", "moves"}}, KeysFrom::flags).value()});
    relaunch();
    EXPECT_EQ(play().settings().metric, Metric::moves);
    apply(command::OpenLink{"#board=1,2,3/4,5,6/0,7,8&metric=slides"});
    relaunch();
    EXPECT_EQ(play().game().metric(), Metric::slides);
    apply(command::NewGame{});
    EXPECT_EQ(play().game().metric(), Metric::moves);
    apply(command::OpenLink{"#metric=pushes"});
    EXPECT_THAT(sitting->told(), HasSubstr("neither moves nor slides"));
}

TEST_F(CountingSlides, AMistakeIsTriedAgainATileAtATime) {
    apply(command::OpenLink{"#board=0,2,3/1,5,6/4,7,8&metric=slides&moves=RRLLDDRR&step=1"});
    const Reviewer& reviewer = *sitting->session.reviewer();
    EXPECT_EQ(reviewer.playback().length(), 4);
    EXPECT_EQ(reviewer.review()->lost(), 2);
    apply(command::review::TryNext{});
    apply(command::review::Slide{Move::down});
    EXPECT_EQ(reviewer.answer(), Reviewer::Answer::begun);
    apply(command::review::Slide{Move::down});
    EXPECT_EQ(reviewer.verdict().sentence, "That leaves 1 slide to go.");
}

TEST(StarsInSlides, GoByTheBestWayKnownWhereTheFewestIsNotProven) {
    Record record{
        .size = {4, 4}, .moves_made = 90, .shortest = {22, 32}, .metric = Metric::slides, .slides_made = 48};
    EXPECT_EQ(record.stars(), 3);
    EXPECT_EQ(finish_text(record), "The shortest way is not known; it has from 22 to 32 slides.");
    ++record.slides_made;
    EXPECT_EQ(next_star_text(record), "Three stars: at most 48 slides.");
}

TEST(MyPuzzleInSlides, TakesTheFewestAndClaimsOnlyWhatIsProven) {
    const Board goal = standard_goal({3, 3});
    const Board start = board_of("8 6 7/2 5 4/3 0 1");
    const Route route = find_route(start, goal, Way::shortest, TableSize::small, {}).value();
    EXPECT_EQ(route.length(), DistanceTable(goal, Metric::slides).distance(start));
    EXPECT_THAT(summary_of(route), HasSubstr("No way has fewer slides."));
    EXPECT_THAT(summary_of(Route(start, route.legs(), Way::shortest, 12)),
                HasSubstr("the shortest way that was found."));
}

}  // namespace
}  // namespace tilewise
