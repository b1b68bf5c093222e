#include <gmock/gmock.h>

#include "solver/pictures/codecs/picture_file.h"
#include "solver/search/human/human.h"
#include "tests/window/picture_files.h"
#include "tests/window/sights.h"

namespace tilewise {
namespace {

constexpr const char* two_out = "1 2 3/4 5 6/0 7 8";

void change(Player& player, const std::function<void(Settings&)>& how) {
    Settings settings = player.session.play().settings();
    how(settings);
    player.apply(command::SetSettings{settings});
}

void finish(Player& player) {
    const Game& game = player.session.play().game();
    for (const Move move : solve(game.board(), game.goal(), {}, {.store = default_table_store()}).moves) {
        player.session.update(0.2);
        player.session.apply(command::Slide{move});
    }
    player.settle();
}

void climb(Player& player, int rungs) {
    for (int rung = 0; rung < rungs; ++rung) {
        player.apply(command::records::PlayRung{rung});
        finish(player);
    }
}

void drop_picture(Player& player) {
    player.drop(player.folder.write("wide.png", picture_files::png_of(picture_files::quarters(400, 200))));
    player.until([&] { return player.find("The part to use") != nullptr; });
}

void welcome(Player& player) {
    change(player, [](Settings& settings) { settings.offers_welcome = settings.few_estimates = true; });
}

void solve_for_speed(Player& player) {
    change(player, [](Settings& settings) { settings.speed_solving = true; });
    player.apply(command::NewGame{Deal{.size = {4, 4}, .shuffle = Shuffle::easy}});
    finish(player);
    player.until([&] { return player.shows("Splits"); });
}

/// Of the four days before today.
void keep_a_streak(Player& player) {
    constexpr int seconds_a_day = 86'400;
    player.until([&] { return player.session.records().is_read(); });
    for (int back = 4; back > 0; --back) {
        WallTime then = system_time();
        then.seconds -= std::int64_t{back} * seconds_a_day;
        player.apply(command::records::Keep{{.id = back,
                                             .finished = then,
                                             .size = {4, 4},
                                             .level = Level::medium,
                                             .daily = then.day(),
                                             .moves_made = 90,
                                             .shortest = {40, 40},
                                             .was_paused = false}});
    }
}

TEST(Returning, TodayIsOfferedAtTheUsualTierAndLeadsOnToTheNext) {
    Player player(board_of(two_out));
    keep_a_streak(player);
    EXPECT_TRUE(player.shows("makes it 5 days in a row"));
    player.click("Play today's");
    EXPECT_EQ(player.session.play().game().puzzle(), daily_puzzle(system_time().day(), Tier::tricky));
    finish(player);
    EXPECT_TRUE(player.shows("A streak of 5 days"));
    // It is earned by stars, which wait for the shortest way to be proven.
    player.until([&] { return player.shows("Next is today's hard puzzle"); });
    player.click("Next puzzle");
    EXPECT_EQ(player.session.play().game().puzzle(), daily_puzzle(system_time().day(), Tier::hard));
}

TEST(Returning, TheWelcomeIsOneLineAndGoesOnceAnswered) {
    Player player(board_of(two_out));
    welcome(player);
    EXPECT_FALSE(player.shows("Nilsson"));
    EXPECT_NE(player.find("Coach me"), nullptr);
    player.click("More");
    EXPECT_TRUE(player.shows("Nilsson"));
    player.click("Teach me");
    player.until([&] { return player.shows("Sliding and cycling"); });
    player.click("Play");
    EXPECT_EQ(player.find("Teach me"), nullptr);
}

TEST(Returning, TheLadderIsClimbedByEnter) {
    Player player(board_of(two_out));
    for (const char* label : {"New", "More ways to play", "The whole ladder"}) player.click(label);
    EXPECT_FALSE(player.find("Ladder 6")->is_enabled);
    player.key(SDLK_RETURN);
    player.settle();
    EXPECT_TRUE(player.shows("It can be done in 2 moves"));
    finish(player);
    player.key(SDLK_RETURN);
    player.settle();
    EXPECT_EQ(player.session.play().game().puzzle().rung, 1);
    player.apply(command::OpenDialog{dialog::Ladder{}});
    EXPECT_EQ(player.find("Ladder 1")->value, "3 stars");
    EXPECT_TRUE(player.find("Ladder 6")->is_enabled);
}

TEST(Returning, APastDayIsPlayedFromTheCalendar) {
    Player player(board_of(two_out));
    const int today = system_time().day();
    player.click("New");
    player.click("Past days");
    int day = today;
    while (player.find(date_text(day)) != nullptr) --day;
    player.click("Hard");
    player.click("Lower month");
    player.click(date_text(day));
    EXPECT_EQ(player.session.play().game().puzzle(), daily_puzzle(day));
}

TEST(Returning, AFinishIsSharedAsAChallengeAndAsAReplay) {
    Player player(board_of(two_out));
    player.click("4");
    player.click("4");
    finish(player);
    player.key(SDLK_c, KMOD_LCTRL);
    EXPECT_EQ(player.host().clipboard_text(), two_out);
    player.click("Share");
    player.click("Send a replay");
    const std::string replay = player.host().clipboard_text();
    player.click("Send a challenge");
    const std::string challenge = player.host().clipboard_text();
    EXPECT_THAT(challenge, testing::HasSubstr("★★☆ 4 moves in 0:00"));

    player.apply(command::TakeText{challenge});
    EXPECT_TRUE(player.shows("A friend put these tiles in order in 4 moves"));
    finish(player);
    EXPECT_TRUE(player.shows("You beat your friend by 2 moves!"));
    player.apply(command::TakeText{replay});
    EXPECT_THAT(player.session.reviewer()->playback().pauses(),
                testing::ElementsAre(0, testing::_, testing::Ge(0.2), testing::Ge(0.2)));
}

TEST(Returning, AGameIsSharedFromRecordsAndItsLastLineAloneOpens) {
    Player player(board_of(two_out));
    finish(player);
    player.apply(command::NewGame{});
    player.apply(command::ShowScreen{"records"});
    player.until([&] { return player.session.records().is_read(); });
    player.click("Share");
    player.until([&] { return player.find("Send a challenge") != nullptr; });
    player.click("Send a challenge");
    const std::string message = player.host().clipboard_text();
    EXPECT_THAT(message, testing::HasSubstr("Paste this message into Tilewise.\nCan you match it? #board="));
    player.apply(command::TakeText{message.substr(message.rfind('\n'))});
    EXPECT_TRUE(player.shows("A friend put these tiles in order in 2 moves"));
}

TEST(Returning, TheCounterShowsWhatIsScored) {
    Player player(board_of(two_out));
    const auto counter = [&] { return std::next(player.find("Moves"))->label; };
    player.apply(command::Slide{Move::up});
    player.apply(command::Undo{});
    EXPECT_EQ(counter(), "1");
    finish(player);
    EXPECT_EQ(counter(), "3");
    player.apply(command::Undo{});
    finish(player);
    EXPECT_EQ(counter(), "3");
    EXPECT_TRUE(player.shows("Solved in 3 moves"));
    player.apply(command::Restart{});
    EXPECT_EQ(counter(), "0");
}

TEST(Returning, APictureIsDraggedCutKeptAndRemoved) {
    Player player(board_of(two_out));
    drop_picture(player);
    const SDL_Point middle = player.place_of("The part to use");
    player.finger(SDL_FINGERDOWN, middle);
    for (int step = 0; step <= 6; ++step) {
        player.finger(SDL_FINGERMOTION, {middle.x + 60 * step, middle.y});
        player.settle();
    }
    player.finger(SDL_FINGERUP, {middle.x + 360, middle.y});
    player.click("Use it");
    player.until([&] { return player.session.dialogs().top() == nullptr; });
    std::filesystem::remove(player.folder.path() / "wide.png");

    const std::string copy = player.session.play().settings().picture;
    const Pixels left_half = read_picture(copy, 8).value();
    EXPECT_EQ(left_half.width, left_half.height);
    EXPECT_NEAR(left_half.rgba[4 * 7], 255, 12);  // still red at its right edge
    player.apply(command::OpenDialog{dialog::Picture{}});
    player.until([&] { return player.find("Yours, 1") != nullptr; });
    player.click("Remove this one");
    player.until([&] { return !std::filesystem::exists(copy); });
    EXPECT_EQ(player.session.play().settings().picture, "");
}

TEST(Returning, AHintOnAPictureNamesNoNumberAndItsPathStaysWhileFollowed) {
    Player player(board_of("8 6 7/2 5 4/3 0 1"));
    player.apply(command::SetSettings{{.picture = "owl", .numbers_on_picture = false}});
    player.click("Hint");
    player.until([&] { return player.shows("Slide the marked tile"); });
    player.click("Show a path");
    const Moves path = player.session.play().hinted_path();
    ASSERT_EQ(path.size(), 5U);
    player.apply(command::Slide{path[0]});
    EXPECT_EQ(player.session.play().hinted_path(), Moves(path.begin() + 1, path.end()));
    player.click("Undo");
    EXPECT_TRUE(player.session.play().hinted_path().empty());
}

TEST(Returning, TheEstimatesMakeWayForTheCoach) {
    Player player(board_of("8 6 7/2 5 4/3 0 1"));
    player.click("Coach me");
    EXPECT_FALSE(player.shows("Manhattan"));
    player.click("Stop coaching");
    EXPECT_TRUE(player.shows("Manhattan"));
}

TEST(Returning, ALessonSaysWhenAMoveSpoilsItAndAnyStepCanBeGoneTo) {
    Player player(board_of(two_out));
    player.apply(command::OpenLink{"#lesson=solving-3-last-two"});
    player.until([&] { return player.find("Next move") != nullptr; });
    player.click("Next move");
    EXPECT_TRUE(player.shows("2 waits in the corner"));
    player.click("Steps");
    player.click("Step 2");
    player.until([&] { return player.shows("Your turn"); });
    const Board ready = player.session.course().attempt()->board();
    player.click("1");
    EXPECT_TRUE(player.shows("That moved 1, which was finished."));
    player.click("Go back");
    EXPECT_EQ(player.session.course().attempt()->board(), ready);
    player.key(SDLK_UP);
    player.key(SDLK_LEFT);
    player.settle();
    EXPECT_TRUE(player.shows("That broke up the pair 2 and 3"));
}

TEST(Returning, SpeedSolvingIsOutOfSightUntilAskedFor) {
    Player player(board_of(two_out));
    finish(player);
    EXPECT_FALSE(player.shows("Average"));
    for (const char* label : {"New", "More ways to play"}) player.click(label);
    EXPECT_EQ(player.find("Blindfold"), nullptr);
    for (int dialog = 0; dialog < 2; ++dialog) player.click("Close");
    solve_for_speed(player);
    EXPECT_TRUE(player.shows("Averages") && player.shows("moves a second"));
    for (const char* label : {"New", "More ways to play", "Blindfold", "Start"}) player.click(label);
    EXPECT_NE(player.find("15"), nullptr);
    player.apply(command::Slide{player.session.play().game().board().legal_moves().front()});
    player.settle();
    EXPECT_EQ(player.find("15"), nullptr);
}

TEST(Returning, AKeyIsRebound) {
    Player player(board_of(two_out));
    player.click("Keys");
    player.click("Choose your own keys");
    player.click("Left");
    player.key(SDLK_n);
    for (int dialog = 0; dialog < 2; ++dialog) player.key(SDLK_ESCAPE);
    player.key(SDLK_n);
    EXPECT_EQ(player.session.play().game().board(), board_of("1 2 3/4 5 6/7 0 8"));
}

TEST(Returning, TheClockGoesByTheEventsOwnStamps) {
    Player player(board_of(two_out));
    SDL_Delay(400);
    const Uint32 now = SDL_GetTicks();
    for (const Uint32 stamp : {now - 300, now - 177}) {
        SDL_Event event{.key = {.type = SDL_KEYDOWN, .timestamp = stamp, .keysym = {.sym = SDLK_LEFT}}};
        SDL_PeepEvents(&event, 1, SDL_ADDEVENT, 0, 0);
    }
    player.settle();
    EXPECT_NEAR(player.session.play().game().seconds(), 0.123, 0.0015);
}

Sight returning_sight(const std::string& name, const std::function<void(Player&)>& bring_about,
                      const std::optional<Dialog>& dialog = {}) {
    return sight_of("returning_" + name, "4 1 3/7 2 5/0 8 6", [=](Player& player) {
        bring_about(player);
        if (dialog) player.apply(command::OpenDialog{*dialog});
    });
}

}  // namespace

std::vector<Sight> returning_sights() {
    const auto seven_rungs = [](Player& player) { climb(player, 7); };
    return {returning_sight("welcome", welcome),
            returning_sight("rung", seven_rungs),
            returning_sight("ladder", seven_rungs, dialog::Ladder{}),
            returning_sight(
                "calendar",
                [](Player& player) {
                    player.apply(command::PlayDaily{20'800});
                    finish(player);
                },
                dialog::Calendar{20'800}),
            returning_sight("offer", keep_a_streak),
            returning_sight("new", keep_a_streak, dialog::NewGame{}),
            returning_sight("share", finish, dialog::Share{}),
            returning_sight("challenge",
                            [](Player& player) {
                                player.apply(command::OpenLink{"#size=4x4&seed=1&beat=120&picture=owl"});
                            }),
            returning_sight("cut", drop_picture),
            returning_sight("speed", solve_for_speed),
            returning_sight("kinds", solve_for_speed, dialog::CustomGame{}),
            returning_sight("keys", welcome, dialog::OwnKeys{KeyUse::left}),
            returning_sight("path",
                            [](Player& player) {
                                player.apply(command::SetSettings{
                                    {.colouring = Colouring::fringe, .hints_show_path = true}});
                                player.apply(command::Hint{});
                                player.until([&] { return !player.session.play().hinted_path().empty(); });
                            }),
            returning_sight("demonstration", [](Player& player) {
                player.apply(command::OpenLink{"#lesson=solving-3-last-two"});
                player.until([&] { return player.find("Next move") != nullptr; });
                player.apply(command::learn::StepBy{4});
            })};
}

}  // namespace tilewise
