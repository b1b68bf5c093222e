#include <cmath>

#include <gmock/gmock.h>

#include "game/model/kiosk/tour.h"
#include "game/ui/kiosk/kiosk_shell.h"
#include "tests/game/exhibit.h"
#include "tests/support/made_up_language.h"
#include "tests/support/process.h"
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

    bool set_language(const std::shared_ptr<const Language>& language) override {
        const std::vector<Phrasebook>& offered = kiosk.config().languages;
        const auto found = std::ranges::find(offered, language->code, &Phrasebook::id);
        if (kiosk.visit() == nullptr || found == offered.end()) return false;
        kiosk.apply(command::kiosk::ChooseLanguage{static_cast<std::size_t>(found - offered.begin())});
        return kiosk.words().id() == language->code;
    }

    void wait(int seconds) {
        pass(seconds);
        build_frame();
    }
    /// Touches what shows a phrase.
    void touch(const std::string& key) {
        tap(place_of(kiosk.words()(key)));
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
        wait(5);
    }
    void solve_by_hints() {
        for (int press = 0; press < 64 && !game().is_finished(); ++press)
            touch(visit().play()->hint() ? "play-hint" : "hint");
        wait(5);
    }
    void hold_a_corner() {
        finger(SDL_FINGERDOWN, {2, 2});
        wait(3);
        finger(SDL_FINGERUP, {2, 2});
        settle();
    }
    void press_staff_keys() {
        send({.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = SDL_SCANCODE_LCTRL, .sym = SDLK_LCTRL}}});
        send({.key = {
                  .type = SDL_KEYDOWN,
                  .keysym = {.scancode = SDL_SCANCODE_5, .sym = SDLK_5, .mod = KMOD_LCTRL | KMOD_LSHIFT}}});
        wait(1);
    }
    void enter_pin(std::string_view digits) {
        for (const char digit : digits) tap(place_of(std::string{digit}));
        touch("enter");
    }

    ui::KioskShell shell{kiosk};
};

/// With every language on offer, and this one first.
KioskConfig kiosk_in(const std::string& language) {
    KioskConfig config = kiosk_of_all_languages();
    std::iter_swap(config.languages.begin(), std::ranges::find(config.languages, language, &Phrasebook::id));
    config.address = "https://example.org/tilewise/";
    config.captions["reef"] = {{"title", "The Reef"},
                               {"maker", "Tilewise"},
                               {"about", "Corals look like plants, but they are animals."}};
    return config;
}

struct KioskState {
    std::string name;
    std::function<void(Visitor&)> bring_about;
    std::function<void(KioskConfig&)> configure = [](KioskConfig&) {};
};

std::vector<KioskState> kiosk_states() {
    const auto largest_boards = [](KioskConfig& config) { config.sizes = {Size{2, 3}, {5, 2}, {5, 5}}; };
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
        {"search",
         [](Visitor& visitor) {
             visitor.start("medium");
             visitor.watch("way-human");
             visitor.touch("see-search");
             visitor.wait(4);
         }},
        {"last_call",
         [](Visitor& visitor) {
             visitor.start("easy");
             visitor.wait(59);
         }},
        {"staff", [](Visitor& visitor) { visitor.press_staff_keys(); }},
        {"wrong_pin",
         [](Visitor& visitor) {
             visitor.hold_a_corner();
             visitor.enter_pin("1");
         },
         pin}};
    for (const SceneId scene : KioskConfig().scenes) {
        states.push_back({"show_" + id_of(scene), [](Visitor& visitor) { visitor.wait(12); },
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
    EXPECT_TRUE(visitor.shows("Solved, with a little help!"));
    visitor.touch("done");
    EXPECT_EQ(visitor.kiosk.visit(), nullptr);
    EXPECT_EQ(visitor.counts(), (VisitCounts{.visits = 1, .games = 1, .solved = 1, .hinted = 1}));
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
    EXPECT_TRUE(staff.shows("This month"));
    staff.touch("quit");
    staff.touch("quit");
    EXPECT_TRUE(staff.shell.wants_to_quit());
}

TEST(KioskWindow, WithNoPinOnlyAKeyboardOpensTheStaffScreen) {
    Visitor staff;
    staff.hold_a_corner();
    EXPECT_FALSE(staff.kiosk.desk().is_open());
    staff.press_staff_keys();
    EXPECT_TRUE(staff.shows("Of those, with hints"));
    EXPECT_EQ(staff.counts(), VisitCounts());
}

TEST(KioskWindow, AfterAReloadStaffAreToldSoAndHowManyProblemsThereAre) {
    KioskConfig config = usual_kiosk();
    config.problems = {"a.txt: one", "b.txt: another", "c.txt: a third"};
    Visitor staff(config);
    staff.kiosk.desk().open_after_reload();
    staff.wait(1);
    EXPECT_TRUE(staff.shows("has been reloaded"));
    EXPECT_TRUE(staff.shows("1/3"));
    EXPECT_TRUE(staff.shows("b.txt: another"));
}

TEST(KioskWindow, ASecondTapNeitherBeginsAVisitNorChoosesForOne) {
    Visitor visitor;
    const SDL_Point middle{640, 300};
    visitor.tap(middle);
    visitor.stroke({middle});
    EXPECT_EQ(visitor.visit().page(), Visit::Page::levels);
    visitor.wait(1);
    visitor.touch("easy");
    visitor.solve_by_hints();
    const SDL_Point done = visitor.place_of("Done");
    visitor.tap(done);
    visitor.stroke({done});
    EXPECT_EQ(visitor.kiosk.visit(), nullptr);
    EXPECT_EQ(visitor.counts().visits, 1U);
}

TEST(KioskWindow, HintAndThePinPadTakeEveryQuickTap) {
    KioskConfig config = usual_kiosk();
    config.pin = "2222";
    Visitor visitor(config);
    visitor.start("hard");
    const SDL_Point hint = visitor.place_of("Hint");
    visitor.move_away();
    for (int tap = 0; tap < 4; ++tap) {
        visitor.stroke({hint});
        visitor.pass(2);
    }
    EXPECT_EQ(visitor.game().move_count(), 2);
    visitor.hold_a_corner();
    for (int tap = 0; tap < 4; ++tap) visitor.stroke({visitor.place_of("2")});
    EXPECT_EQ(visitor.kiosk.desk().digits_typed(), 4U);
}

TEST(KioskWindow, AWayThatWasShownIsNotCalledTheVisitors) {
    Visitor visitor;
    visitor.start("easy");
    visitor.watch("way-human");
    visitor.touch("see-search");
    EXPECT_TRUE(visitor.shows("With the computer's help"));
    EXPECT_FALSE(visitor.shows("Your way"));
}

TEST(KioskWindow, TheSearchFillsAnUprightScreenAndLeadsBackToTheCaption) {
    Visitor visitor(kiosk_in("en"));
    visitor.resize(1080, 1920);
    visitor.wait(1);
    visitor.touch("invitation");
    visitor.touch("picture");
    visitor.touch("medium");
    visitor.watch("way-human");
    visitor.touch("see-search");
    EXPECT_NEAR(visitor.place_of("Its way").x, 540, 2);
    visitor.touch("back");
    EXPECT_TRUE(visitor.shows("Corals look like plants"));
}

TEST(KioskWindow, ADistanceThatIsNotYetKnownIsNotCalledAtLeastNothing) {
    Visitor visitor;
    tour(visitor.kiosk, visitor.executor, [&](const std::string& screen) {
        visitor.build_frame();
        EXPECT_EQ(visitor.find("0+"), nullptr) << screen;
    });
    visitor.kiosk.desk().go_back();
    visitor.kiosk.press(false);
    visitor.kiosk.apply(command::kiosk::ChooseLevel{Level::hard});
    visitor.build_frame();
    EXPECT_EQ(visitor.find("0+"), nullptr);
}

TEST(KioskWindow, NothingIsLabelledOrAnnouncedInEnglishToAVisitorInChinese) {
    KioskConfig config = kiosk_in("zh");
    config.languages = {config.words()};
    config.address.clear();
    config.captions = {{"reef", {{"title", "礁"}}}};
    Visitor visitor(config);
    std::string said;
    tour(visitor.kiosk, visitor.executor, [&](const std::string&) {
        visitor.build_frame();
        EXPECT_EQ(visitor.record().language, "zh");
        for (const auto& item : visitor.record().items) said += item.label + "\n" + item.value + "\n";
        for (const std::string& told : visitor.record().announcements) said += told + "\n";
    });
    EXPECT_THAT(said, testing::HasSubstr("提示：移动"));
    std::istringstream lines(said);
    for (std::string line; std::getline(lines, line);) {
        if (line == "Tilewise") continue;
        EXPECT_THAT(line, testing::Not(testing::ContainsRegex("[a-z][a-z]")));
    }
}

TEST(KioskWindow, ACuratorsLanguageNamesTheBoardAndTheControlsToo) {
    KioskConfig config = usual_kiosk();
    config.languages = {Phrasebook::of_new_language("cy")};
    config.pin = "2580";
    const std::array keys{"board", "blank", "stars", "erase"};
    for (const std::string key : keys)
        ASSERT_TRUE(config.languages[0].reword({.key = key, .value = "cy " + key}));
    ASSERT_TRUE(config.languages[0].reword({.key = "home", .value = "adref"}));
    Visitor visitor(config);
    visitor.start("easy");
    EXPECT_TRUE(visitor.find("cy board") && visitor.find("cy blank"));
    EXPECT_THAT(visitor.record().items,
                testing::Contains(testing::Field(&ui::FrameRecord::Item::value, "adref")));
    visitor.solve_by_hints();
    EXPECT_TRUE(visitor.find("cy stars"));
    visitor.hold_a_corner();
    EXPECT_TRUE(visitor.find("cy erase"));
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

TEST(KioskWindow, APageThatCannotFitScrollsAndSaysSoOnce) {
    std::string endless = "Endless";
    while (endless.size() < 4000) endless += " and so on";
    KioskConfig config = usual_kiosk();
    ASSERT_TRUE(config.languages.front().reword({.key = "how-to-play", .value = endless}));
    Visitor visitor(config);
    testing::internal::CaptureStderr();
    visitor.start("easy");
    visitor.wait(1);
    EXPECT_EQ(testing::internal::GetCapturedStderr(),
              "tilewise: a page is too long for the screen, and scrolls\n");
    visitor.click("New puzzle");
    EXPECT_EQ(visitor.visit().page(), Visit::Page::levels);
}

TEST(KioskWindow, EveryPageFitsTheScreensBetweenWideAndTall) {
    for (const KioskState& state : kiosk_states()) {
        KioskConfig config = kiosk_in("de");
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

TEST(KioskWindow, RightToLeftMirrorsTheButtonsButNotTheBoard) {
    for (const std::string language : {"en", "ar"}) {
        Visitor visitor(kiosk_in(language));
        visitor.start("easy");
        const Board& board = visitor.game().board();
        const int row = board.blank() < 3 ? 3 : 0;
        const int left = visitor.place_of(std::to_string(board[row])).x;
        EXPECT_LT(left, visitor.place_of(std::to_string(board[row + 2])).x);
        EXPECT_EQ(visitor.place_of(visitor.kiosk.words()("hint")).x < left, language == "ar");
    }
}

TEST(KioskWindow, AFingerLeftRestingNeitherHoldsAVisitNorBlocksTheNext) {
    Visitor visitor;
    visitor.start("easy");
    visitor.finger(SDL_FINGERDOWN, {640, 400}, 7);
    visitor.finger(SDL_FINGERDOWN, {900, 100}, 8);
    visitor.wait(75);
    ASSERT_EQ(visitor.kiosk.visit(), nullptr);
    visitor.start("easy");
    visitor.solve_by_hints();
    EXPECT_TRUE(visitor.game().is_finished());
}

TEST(KioskWindow, TheCodeAtTheFinishIsALinkToThePuzzle) {
    Visitor visitor(kiosk_in("en"));
    visitor.start("easy");
    visitor.solve_by_hints();
    const ScratchFolder folder;
    visitor.save_picture(folder.path() / "finish.bmp");
    const Finished scan =
        Process({"zbarimg", "--quiet", "--raw", (folder.path() / "finish.bmp").string()}).wait();
    EXPECT_EQ(scan.out, visitor.visit().link() + "\n");
    EXPECT_THAT(scan.out, testing::StartsWith("https://example.org/tilewise/#board="));
}

class KioskLanguage : public testing::TestWithParam<std::string> {};

TEST_P(KioskLanguage, EveryScreenIsWholeAtEachSizeAndInPortraitIsInReach) {
    Visitor visitor(kiosk_in(GetParam()));
    tour(visitor.kiosk, visitor.executor, [&](const std::string& screen) {
        for (const SDL_Point size :
             {SDL_Point{1920, 1080}, {1080, 1920}, {1024, 768}, {768, 1024}, {390, 844}, {844, 390}}) {
            visitor.resize(size.x, size.y);
            visitor.build_frame();
            visitor.build_frame();
            SCOPED_TRACE(fmt::format("{} at {}x{}", screen, size.x, size.y));
            EXPECT_THAT(layout_faults(visitor.record(), true), testing::IsEmpty());
            if (size.y != 1920) continue;
            for (const ui::FrameRecord::Item& item : visitor.record().items) {
                // During the show, the whole screen is one button.
                const float height = visitor.record().window.h;
                if (item.role != ui::Role::button || item.rect.h > height / 2) continue;
                EXPECT_GE(item.rect.y, height * 0.4 - 1) << item.label;
            }
        }
    });
}

INSTANTIATE_TEST_SUITE_P(Shipped, KioskLanguage, testing::Values("en", "es", "fr", "de", "zh", "ja", "ar"));

}  // namespace

std::vector<Sight> kiosk_sights() {
    std::vector<Sight> sights;
    for (const KioskState& state : kiosk_states()) {
        sights.push_back({"kiosk_" + state.name, [=] {
                              KioskConfig config = kiosk_in("de");
                              // In the place of English, which is never the longest.
                              *std::ranges::find(config.languages, "en", &Phrasebook::id) =
                                  Phrasebook(made_up_language());
                              state.configure(config);
                              auto visitor = std::make_unique<Visitor>(config);
                              state.bring_about(*visitor);
                              return visitor;
                          }});
    }
    return sights;
}

}  // namespace tilewise
