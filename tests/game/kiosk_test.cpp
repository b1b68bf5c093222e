#include "game/model/kiosk/kiosk.h"

#include <gmock/gmock.h>
#include <malloc.h>

#include "tests/game/exhibit.h"

namespace tilewise {
namespace {

TEST(Kiosk, OneTouchStartsAVisitAndASecondAGame) {
    Exhibit exhibit;
    EXPECT_EQ(exhibit.kiosk.visit(), nullptr);
    exhibit.begin(Level::hard);
    EXPECT_EQ(exhibit.game().goal().size(), (Size{4, 4}));
    EXPECT_EQ(exhibit.counts, (Tallies{{Tally::visit, 1}, {Tally::game, 1}}));
}

TEST(Kiosk, AnIdleVisitorIsAskedAndThenForgotten) {
    Exhibit exhibit;
    exhibit.begin(Level::easy);
    exhibit.pass(59);
    EXPECT_EQ(exhibit.kiosk.seconds_to_answer(), std::nullopt);
    exhibit.pass(10);
    EXPECT_EQ(exhibit.kiosk.seconds_to_answer(), 1);
    EXPECT_TRUE(exhibit.kiosk.press(false)) << "the answer must not also slide a tile";
    exhibit.pass(69);
    ASSERT_NE(exhibit.visit().play(), nullptr);
    exhibit.pass(1);
    EXPECT_EQ(exhibit.kiosk.visit(), nullptr);
    exhibit.kiosk.press(false);
    EXPECT_EQ(exhibit.visit().page(), Visit::Page::levels);
}

TEST(Kiosk, EveryWayIsWatchedToItsEndHoweverShortTheIdleTime) {
    for (const std::string_view way : Visit::ways) {
        KioskConfig config = usual_kiosk();
        config.idle_seconds = 2;
        Exhibit exhibit(config);
        exhibit.begin(Level::hard);
        exhibit.visit().show(way);
        for (int second = 0; second < 60 && exhibit.visit().is_watching(); ++second) {
            exhibit.pass(1);
            ASSERT_EQ(exhibit.kiosk.seconds_to_answer(), std::nullopt) << way;
        }
        EXPECT_EQ(exhibit.visit().page(), Visit::Page::finished) << way;
        EXPECT_EQ(exhibit.counts, (Tallies{{Tally::visit, 1}, {Tally::game, 1}, {Tally::shown, 1}})) << way;
    }
}

TEST(Kiosk, HintsLeadTheShortestWayEvenAfterAnotherStrategy) {
    Exhibit exhibit;
    exhibit.begin(Level::medium);
    exhibit.visit().show("human");
    ASSERT_TRUE(exhibit.visit().is_watching());
    exhibit.visit().stop_watching();
    for (int press = 0; press < 64 && !exhibit.game().is_finished(); ++press) {
        exhibit.visit().hint();
        exhibit.pass(1);
    }
    EXPECT_EQ(exhibit.visit().play()->record().excess(), 0);
    EXPECT_EQ(exhibit.game().move_count(),
              solve(exhibit.game().puzzle().start, exhibit.game().goal()).length());
    EXPECT_EQ(exhibit.counts, (Tallies{{Tally::visit, 1}, {Tally::game, 1}, {Tally::solved, 1}}));
}

TEST(Kiosk, OnlyALongPressInACornerOffersTheWayOut) {
    Exhibit exhibit;
    ExitGate& gate = exhibit.kiosk.gate();
    exhibit.kiosk.press(true);
    exhibit.pass(3);
    exhibit.kiosk.release();
    EXPECT_TRUE(gate.is_asking());
    EXPECT_EQ(exhibit.counts, Tallies()) << "the operator is no visitor";
    exhibit.pass(15);
    gate.answer("");
    EXPECT_FALSE(gate.is_passed());

    exhibit.kiosk.press(true);
    exhibit.pass(2);
    exhibit.kiosk.release();
    EXPECT_NE(exhibit.kiosk.visit(), nullptr);
    exhibit.kiosk.press(false);
    exhibit.pass(5);
    EXPECT_FALSE(gate.is_asking());
}

TEST(Kiosk, WrongPinsAreSlowedEvenIfTheQuestionIsClosedBetweenThem) {
    ExitGate gate("0420");
    for (const double wait : {2, 4, 8, 16, 32, 64, 120, 120}) {
        gate.update(gate.seconds_to_wait());
        gate.keep_asking();
        gate.answer("420");
        gate.dismiss();
        gate.keep_asking();
        gate.answer("0420");
        EXPECT_FALSE(gate.is_passed());
        EXPECT_EQ(gate.seconds_to_wait(), wait);
    }
    gate.update(120);
    gate.keep_asking();
    gate.answer("0420");
    EXPECT_TRUE(gate.is_passed());
}

TEST(Kiosk, EachSceneEndsWithWhatItClaims) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        for (const SceneId id : {SceneId::race, SceneId::tree}) {
            const auto scene = std::get<SearchScene>(prepare_scene(id, Random(seed), {}).value().content);
            const Trace& guided = *scene.traces.back();
            EXPECT_EQ(scene.step_at(guided, 0), 1U);
            EXPECT_EQ(guided.board_of(guided.current_at(scene.step_at(guided, scene.seconds()))),
                      guided.goal());
        }
        const auto scene =
            std::get<SolvingScene>(prepare_scene(SceneId::estimates, Random(seed), {}).value().content);
        EXPECT_EQ(scene.board_at(scene.seconds()), scene.goal);
        EXPECT_EQ(scene.length(), solve(scene.start, scene.goal).lower_bound);
    }
}

void act_at_random(Kiosk& kiosk, Random& random) {
    const bool is_spent = kiosk.press(random.below(12) == 0);
    if (random.below(8) > 0) kiosk.release();
    if (kiosk.gate().is_asking()) {
        kiosk.gate().answer(std::to_string(random.below(1000)));
        return;
    }
    if (is_spent) return;
    Visit& visit = *kiosk.visit();
    const std::vector<std::function<void()>> acts{
        [&] { visit.slide(command::SlideCell{random.below(16)}); },
        [&] { visit.slide(command::Slide{random.pick(all_moves)}); },
        [&] { visit.hint(); },
        [&] {
            for (int presses = random.below(30); presses > 0; --presses) visit.hint();
        },
        [&] { visit.offer_ways(random.below(2) == 0); },
        [&] { visit.show(random.pick(Visit::ways)); },
        [&] { visit.use_picture(random.below(2) == 0); },
        [&] {
            if (random.below(4) == 0) {
                visit.offer_levels();
            } else {
                visit.stop_watching();
            }
        },
        [&] {
            if (random.below(9) == 0) {
                kiosk.end_visit();
            } else {
                visit.start_again();
            }
        }};
    if (visit.page() == Visit::Page::levels) {
        visit.choose(random.pick(std::array{Level::easy, Level::medium, Level::hard}));
    } else {
        random.pick(acts)();
    }
}

std::size_t heap_in_use() {
    const auto heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

TEST(Kiosk, SevenDaysOfShowAndVisitorsNeverStickAndNeverGrow) {
    constexpr int day = 86'400;
    KioskConfig config = usual_kiosk();
    config.pin = "2580";
    Exhibit exhibit(config);
    Kiosk& kiosk = exhibit.kiosk;
    Random random(8);
    int acts_left = 0;
    int last_progress = 0;
    std::array<std::size_t, 7> least_heap{};
    least_heap.fill(SIZE_MAX);
    for (int second = 0; second < 7 * day; ++second) {
        const bool is_open = second % day > day / 3 && second % day < 2 * day / 3;
        if (is_open && acts_left == 0 && random.below(300) == 0) acts_left = 1 + random.below(30);
        if (acts_left > 0 && random.below(3) == 0) {
            --acts_left;
            act_at_random(kiosk, random);
            last_progress = second;
        }
        const std::uint64_t scenes = kiosk.show().scenes_shown();
        exhibit.pass(1);
        if (kiosk.show().scenes_shown() != scenes) {
            last_progress = second;
            if (second % 64 == 0)
                least_heap[second / day] = std::min(least_heap[second / day], heap_in_use());
        }
        // A solution to watch, the idle time and the last call, at the most.
        ASSERT_LT(second - last_progress, kiosk.visit() != nullptr ? 110 : 35)
            << "stuck at second " << second;
        ASSERT_FALSE(kiosk.gate().is_passed());
    }
    for (const Tally tally : {Tally::visit, Tally::game, Tally::solved, Tally::shown})
        EXPECT_GT(exhibit.counts[tally], 5);
    ASSERT_LT(least_heap[1], SIZE_MAX) << "the heap was never measured";
    EXPECT_LE(least_heap.back(), least_heap[1] + 100'000);
}

}  // namespace
}  // namespace tilewise
