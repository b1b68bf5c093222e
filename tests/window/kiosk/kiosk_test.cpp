#include <cmath>
#include <set>

#include <gmock/gmock.h>

#include "game/ui/kiosk/kiosk_shell.h"
#include "tests/game/exhibit.h"
#include "tests/window/layout_check.h"
#include "tests/window/sights.h"

namespace tilewise {
namespace {

/// Hands on a kiosk.
struct Visitor : Hands, Exhibit {
    explicit Visitor(KioskConfig config = usual_kiosk()) : Exhibit(std::move(config)) {
        work(shell);
        wait(1);
    }

    void wait(int seconds) {
        pass(seconds);
        build_frame();
    }
    /// Touches what shows a phrase.
    void touch(const std::string& key) {
        tap(place_of(kiosk.config().words(key)));
        wait(1);
    }
    void start(const std::string& level) {
        touch("invitation");
        touch(level);
    }
    void watch(const std::string& way) {
        touch("show-me");
        touch(way);
        for (int second = 0; second < 60 && visit().is_watching(); ++second) wait(1);
    }
    void solve_by_hints() {
        for (int press = 0; press < 64 && !game().is_finished(); ++press)
            touch(visit().play()->hint() ? "play-hint" : "hint");
    }
    void hold_a_corner() {
        finger(SDL_FINGERDOWN, {2, 2});
        wait(3);
        finger(SDL_FINGERUP, {2, 2});
        settle();
    }
    void enter_pin(std::string_view digits) {
        for (const char digit : digits) tap(place_of(std::string{digit}));
        touch("quit");
    }

    ui::KioskShell shell{kiosk};
};

KioskConfig kiosk_in(const std::string& language) {
    KioskConfig config = usual_kiosk();
    if (language == "english") return config;
    EXPECT_TRUE(
        config.words.reword(*test_files(), TILEWISE_SOURCE "/tests/window/kiosk/" + language + ".conf"));
    return config;
}

struct KioskState {
    std::string name;
    std::function<void(Visitor&)> bring_about;
    std::function<void(KioskConfig&)> configure = [](KioskConfig&) {};
};

std::vector<KioskState> kiosk_states() {
    const auto largest_boards = [](KioskConfig& config) { config.sizes = {{2, 3}, {5, 2}, {5, 5}}; };
    const auto pin = [](KioskConfig& config) { config.pin = "2580"; };
    std::vector<KioskState> states{
        {"levels", [](Visitor& visitor) { visitor.touch("invitation"); }},
        {"odd_levels", [](Visitor& visitor) { visitor.touch("invitation"); }, largest_boards},
        {"playing", [](Visitor& visitor) { visitor.start("hard"); }},
        {"largest",
         [](Visitor& visitor) {
             visitor.start("hard");
             visitor.touch("show-me");
             visitor.touch("way-human");
         },
         largest_boards},
        {"ways",
         [](Visitor& visitor) {
             visitor.start("easy");
             visitor.touch("show-me");
         }},
        {"solved",
         [](Visitor& visitor) {
             visitor.start("easy");
             visitor.solve_by_hints();
         }},
        {"shown",
         [](Visitor& visitor) {
             visitor.start("medium");
             visitor.watch("way-human");
         }},
        {"last_call",
         [](Visitor& visitor) {
             visitor.start("easy");
             visitor.wait(59);
         }},
        {"quit", [](Visitor& visitor) { visitor.hold_a_corner(); }},
        {"wrong_pin",
         [](Visitor& visitor) {
             visitor.hold_a_corner();
             visitor.enter_pin("1");
         },
         pin}};
    for (const SceneId scene : all_scenes) {
        states.push_back({"show_" + std::string(id_of(scene)), [](Visitor& visitor) { visitor.wait(12); },
                          [scene](KioskConfig& config) { config.scenes = {scene}; }});
    }
    return states;
}

TEST(KioskWindow, AVisitorSolvesAPuzzleByTouchAndLeaves) {
    Visitor visitor;
    visitor.start("easy");
    visitor.touch("hint");
    EXPECT_TRUE(visitor.shows("Slide the tile that is ringed."));
    const Tile tile = visitor.game().board().tile_moved_by(visitor.visit().play()->hint().value());
    visitor.tap(visitor.place_of(std::to_string(tile)));
    EXPECT_EQ(visitor.game().move_count(), 1);
    visitor.solve_by_hints();
    EXPECT_TRUE(visitor.shows("Nobody could do it in fewer."));
    visitor.touch("done");
    EXPECT_EQ(visitor.kiosk.visit(), nullptr);
    EXPECT_EQ(visitor.counts, (Tallies{{Tally::visit, 1}, {Tally::game, 1}, {Tally::solved, 1}}));
}

TEST(KioskWindow, AVisitorIsShownAWayAndThenTriesIt) {
    Visitor visitor;
    visitor.touch("invitation");
    visitor.touch("picture");
    EXPECT_EQ(visitor.shell.settings().picture, "reef");
    visitor.touch("medium");
    visitor.touch("show-me");
    visitor.touch("back");
    visitor.watch("way-greedy");
    EXPECT_TRUE(visitor.shows("That is how it goes"));
    visitor.touch("try-it");
    EXPECT_EQ(visitor.game().board(), visitor.game().puzzle().start);
    visitor.touch("new-puzzle");
    EXPECT_TRUE(visitor.shows("Pick a puzzle"));
}

TEST(KioskWindow, TheAnswerToTheLastCallPressesNothingUnderIt) {
    Visitor visitor;
    visitor.start("easy");
    const SDL_Point button = visitor.place_of("New puzzle");
    visitor.wait(60);
    ASSERT_TRUE(visitor.shows("Still there?"));
    visitor.tap(button);
    EXPECT_FALSE(visitor.shows("Still there?"));
    EXPECT_EQ(visitor.visit().page(), Visit::Page::playing);
}

TEST(KioskWindow, OnlyThePinLetsTheOperatorOut) {
    KioskConfig config = usual_kiosk();
    config.pin = "2580";
    Visitor staff(config);
    staff.hold_a_corner();
    staff.enter_pin("2581");
    EXPECT_TRUE(staff.shows("Wrong PIN"));
    EXPECT_FALSE(staff.find("2")->is_enabled);
    staff.wait(2);
    staff.click("7");
    staff.click("Erase");
    EXPECT_FALSE(staff.shell.wants_to_quit());
    staff.enter_pin("2580");
    EXPECT_TRUE(staff.shell.wants_to_quit());
}

TEST(KioskWindow, TheSmallestTextIsThreePercentOfTheShorterSideAndControlsSuitAFinger) {
    const Visitor visitor;
    for (int side = 360; side <= 2160; ++side) {
        for (const float density : {1.0F, 2.0F}) {
            const ui::Metrics metrics = visitor.shell.metrics_in({4000, ui::real(side)}, density);
            ASSERT_GE(100 * std::lround(ui::smallest_kiosk_font.em * metrics.scale), 3 * side);
            ASSERT_GE(metrics.control * metrics.scale, ui::finger_width * density - 0.01F);
        }
    }
}

TEST(KioskWindow, APhraseThatCannotFitIsNamedOnceAndLeavesTheButtonsInReach) {
    std::string endless = "Endless";
    while (endless.size() < 4000) endless += " and so on";
    const ScratchFolder folder;
    KioskConfig config = usual_kiosk();
    ASSERT_TRUE(config.words.reword(*test_files(), folder.write("words.conf", "how-to-play = " + endless)));
    Visitor visitor(config);
    testing::internal::CaptureStderr();
    visitor.start("easy");
    visitor.wait(1);
    EXPECT_EQ(testing::internal::GetCapturedStderr(),
              "tilewise: there is no room for all of: " + endless + "\n");
    visitor.touch("new-puzzle");
    EXPECT_EQ(visitor.visit().page(), Visit::Page::levels);
}

TEST(KioskWindow, EveryPageFitsTheScreensBetweenWideAndTall) {
    for (const KioskState& state : kiosk_states()) {
        KioskConfig config = kiosk_in("german");
        state.configure(config);
        Visitor visitor(config);
        state.bring_about(visitor);
        for (const SDL_Point size :
             {SDL_Point{1280, 1024}, {1024, 1280}, {800, 800}, {800, 1280}, {1680, 480}}) {
            visitor.resize(size.x, size.y);
            visitor.build_frame();
            EXPECT_THAT(layout_faults(visitor.record(), true), testing::IsEmpty())
                << state.name << " at " << size.x << "x" << size.y;
        }
    }
}

}  // namespace

std::vector<Sight> kiosk_sights() {
    const std::set<std::string> worded_in_arabic{"show_race", "levels", "playing"};
    std::vector<Sight> sights;
    for (const std::string language : {"english", "german", "arabic"}) {
        for (const KioskState& state : kiosk_states()) {
            if (language == "arabic" && !worded_in_arabic.contains(state.name)) continue;
            sights.push_back({"kiosk_" + language + "_" + state.name, [=] {
                                  KioskConfig config = kiosk_in(language);
                                  state.configure(config);
                                  auto visitor = std::make_unique<Visitor>(config);
                                  state.bring_about(*visitor);
                                  return visitor;
                              }});
        }
    }
    return sights;
}

}  // namespace tilewise
