#include <gmock/gmock.h>

#include "tests/game/table.h"
#include "tests/support/process.h"
#include "tests/window/bare_content.h"
#include "tests/window/hands.h"

namespace tilewise {
namespace {

TEST(FirstWindow, IsNotHalvedByADock) {
    const auto size = [](SDL_Rect screen, SDL_Rect usable) {
        const SDL_Rect place = first_window_place(screen, usable);
        return std::pair(place.w, place.h);
    };
    EXPECT_EQ(size({0, 0, 3840, 2160}, {140, 64, 3700, 2096}), std::pair(2560, 1600));
    EXPECT_EQ(size({0, 0, 3840, 2160}, {0, 64, 3840, 1900}), std::pair(2560, 1600));
    EXPECT_EQ(size({0, 0, 1920, 1080}, {70, 32, 1850, 1048}), std::pair(1280, 800));
    EXPECT_EQ(size({0, 0, 1366, 768}, {0, 0, 1366, 728}), std::pair(1280, 728));
}

TEST(FirstWindow, LiesWithItsTitleBarClearOfTheTaskbar) {
    constexpr Borders borders{.top = 31, .left = 8, .bottom = 8, .right = 8};
    for (const SDL_Rect screen :
         {SDL_Rect{0, 0, 1366, 768}, {0, 0, 1280, 720}, {0, 0, 1536, 864}, {0, 0, 1920, 1080}}) {
        for (const SDL_Rect usable : {SDL_Rect{0, 0, screen.w, screen.h - 48},
                                      {0, 48, screen.w, screen.h - 48},
                                      {62, 0, screen.w - 62, screen.h}}) {
            const SDL_Rect place = first_window_place(screen, usable, borders);
            EXPECT_GE(place.x - borders.left, usable.x);
            EXPECT_GE(place.y - borders.top, usable.y);
            EXPECT_LE(place.x + place.w + borders.right, usable.x + usable.w);
            EXPECT_LE(place.y + place.h + borders.bottom, usable.y + usable.h);
        }
    }
}

class Loop : public testing::Test {
protected:
    /// Ticks until nothing more is to be drawn, and gives the wait that is then asked for.
    double rest() {
        std::optional<double> wait;
        EXPECT_TRUE(eventually([&] {
            const int before = content_.frames;
            wait = hands_.app().tick(content_);
            return content_.frames == before && wait.value_or(1) > 1.0 / 80;
        }));
        return wait.value_or(HUGE_VAL);
    }

    Hands hands_;
    BareContent content_;
};

TEST_F(Loop, APadIsAskedAtOurPaceAndIsHeard) {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    rest();
    int polls = 0;
    const SDL_VirtualJoystickDesc description{.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                              .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                              .naxes = SDL_CONTROLLER_AXIS_MAX,
                                              .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                              .userdata = &polls,
                                              .Update = [](void* count) { ++*static_cast<int*>(count); }};
    const int index = SDL_JoystickAttachVirtualEx(&description);
    ASSERT_GE(index, 0);
    EXPECT_LE(rest(), 0.051);
    SDL_Joystick* const pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
    ASSERT_NE(pad, nullptr);

    const int polls_before = polls;
    SDL_WaitEventTimeout(nullptr, 50);
    EXPECT_EQ(polls, polls_before);

    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_X, SDL_PRESSED);
    EXPECT_TRUE(eventually([&] {
        hands_.app().tick(content_);
        return !content_.keys.empty();
    }));
    EXPECT_THAT(content_.keys, testing::ElementsAre(SDLK_h));

    SDL_JoystickDetachVirtual(index);
    EXPECT_TRUE(eventually([&] { return hands_.app().tick(content_) > 1.0; }));
}

TEST_F(Loop, FinishedWorkBringsAFrame) {
    rest();
    const int before = content_.frames;
    hands_.app().executor().start([] {}, {});
    EXPECT_TRUE(eventually([&] {
        hands_.app().tick(content_);
        return content_.frames > before;
    }));
}

class Sounds : public testing::Test {
protected:
    Sounds() { setenv("SDL_AUDIODRIVER", "dummy", 1); }

    void settle(double now) {
        do {
            speaker_.update(now);
        } while (executor_.run_all());
    }

    void play(double now) {
        speaker_.play(Sound::solved, now);
        settle(now);
    }

    /// SDL keeps number 1 for its old interface.
    static constexpr SDL_AudioDeviceID device = 2;
    static bool is_open() { return SDL_GetAudioDeviceStatus(device) == SDL_AUDIO_PLAYING; }

    ManualExecutor executor_;
    Speaker speaker_{executor_};
};

TEST_F(Sounds, AreQuietAndEndInSilence) {
    for (const Sound sound : {Sound::slide, Sound::home, Sound::solved}) {
        const std::vector<float> samples = samples_of(sound);
        EXPECT_THAT(std::ranges::max(samples), testing::AllOf(testing::Gt(0.03F), testing::Lt(0.25F)));
        EXPECT_NEAR(samples.back(), 0, 0.001);
    }
}

TEST_F(Sounds, TheDeviceIsOpenOnlyAfterASound) {
    settle(0);
    EXPECT_FALSE(is_open());
    for (const double now : {1.0, 100.0}) {
        play(now);
        EXPECT_TRUE(is_open());
        EXPECT_GT(SDL_GetQueuedAudioSize(device), 0U);
        settle(speaker_.next_update_at().value());
        EXPECT_EQ(SDL_GetCurrentAudioDriver(), nullptr);
        EXPECT_FALSE(speaker_.next_update_at());
    }
}

TEST_F(Sounds, ALostDeviceIsOpenedAgain) {
    play(1);
    SDL_CloseAudioDevice(device);
    play(4);
    EXPECT_TRUE(is_open());
}

TEST_F(Sounds, ADeviceThatAppearsLaterIsFound) {
    setenv("SDL_AUDIODRIVER", "none", 1);
    play(1);
    EXPECT_FALSE(is_open());
    speaker_.play(Sound::slide, 1.1);
    EXPECT_FALSE(executor_.run_all()) << "a quick player must not set off a try at each move";
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    play(4);
    EXPECT_TRUE(is_open());
}

TEST_F(Sounds, AlsaKeepsItsComplaints) {
    const LinuxHost host;
    setenv("SDL_AUDIODRIVER", "alsa", 1);
    setenv("AUDIODEV", "no-such-card", 1);
    testing::internal::CaptureStderr();
    play(1);
    EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
    EXPECT_FALSE(is_open());
    unsetenv("AUDIODEV");
}

}  // namespace
}  // namespace tilewise
