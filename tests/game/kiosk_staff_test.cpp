#include <gmock/gmock.h>

#include "game/storage/kiosk_file.h"
#include "tests/game/exhibit.h"
#include "tests/support/process.h"

namespace tilewise {
namespace {

using StaffPage = StaffDesk::Page;
using StaffWay = StaffDesk::Way;

/// A kiosk that has just been started on a device.
struct Device : Exhibit {
    explicit Device(const ScratchFolder& state, KioskConfig config = usual_kiosk())
        : Exhibit(std::move(config), std::make_shared<KioskFile>(state.path(), "")) {}

    StaffPage open(StaffWay way) {
        while (kiosk.desk().is_open()) kiosk.desk().go_back();
        kiosk.desk().open(way);
        finish_work();
        return kiosk.desk().page();
    }
    StaffPage enter(std::string_view digits) {
        for (const char digit : digits) kiosk.desk().type(KeypadKey::of_digit(digit));
        kiosk.desk().type({KeypadKey::Kind::enter});
        finish_work();
        return kiosk.desk().page();
    }
    void set_pin(std::string_view digits) {
        open(StaffWay::launch);
        kiosk.desk().act(StaffAct::set_pin);
        enter(digits);
        enter(digits);
    }
};

KioskConfig kiosk_with_pin() {
    KioskConfig config = usual_kiosk();
    config.pin = "0420";
    return config;
}

TEST(KioskStaff, WithNoPinNoTouchGetsInOrQuits) {
    const ScratchFolder state;
    Device device(state);
    device.kiosk.press(true);
    device.pass(5);
    EXPECT_FALSE(device.kiosk.desk().is_open());
    for (int press = 0; press < 2; ++press) device.kiosk.desk().act(StaffAct::quit);
    EXPECT_FALSE(device.kiosk.desk().wants_to_quit());
    EXPECT_EQ(device.open(StaffWay::keyboard), StaffPage::counts);
    device.pass(60);
    EXPECT_FALSE(device.kiosk.desk().is_open());
}

TEST(KioskStaff, ASettingThatWasNotUnderstoodShutsOutTheKeyboardToo) {
    const ScratchFolder state;
    KioskConfig config = usual_kiosk();
    config.may_have_missed_pin = true;
    Device device(state, config);
    EXPECT_EQ(device.open(StaffWay::keyboard), StaffPage::closed);
    EXPECT_EQ(device.open(StaffWay::launch), StaffPage::counts);
}

TEST(KioskStaff, EveryWayAsksForTheConfigsPin) {
    const ScratchFolder state;
    Device device(state, kiosk_with_pin());
    for (const StaffWay way : {StaffWay::corner, StaffWay::keyboard, StaffWay::launch}) {
        EXPECT_EQ(device.open(way), StaffPage::pin);
        EXPECT_EQ(device.enter("0420"), StaffPage::counts);
    }
}

TEST(KioskStaff, TypedDigitsEndWithTheQuestion) {
    const ScratchFolder state;
    Device device(state, kiosk_with_pin());
    device.open(StaffWay::corner);
    device.kiosk.desk().type(KeypadKey::of_digit('7'));
    ASSERT_EQ(device.kiosk.desk().digits_typed(), 1U);
    device.pass(15);
    device.kiosk.desk().type(KeypadKey::of_digit('7'));
    EXPECT_EQ(device.kiosk.desk().digits_typed(), 0U);
}

TEST(KioskStaff, TheWaitAfterWrongTriesOutlastsARestartAndHoldsInAnotherTab) {
    const ScratchFolder state;
    WallTime now = at_hour(9);
    for (const int wait : {2, 4, 8, 16, 32, 64, 120, 120}) {
        Device other_tab(state, kiosk_with_pin());
        Device device(state, kiosk_with_pin());
        other_tab.now = device.now = now;
        other_tab.open(StaffWay::corner);
        device.open(StaffWay::corner);
        device.enter("420");
        EXPECT_EQ(other_tab.enter("0420"), StaffPage::pin);
        Device restarted(state, kiosk_with_pin());
        restarted.now = now;
        restarted.open(StaffWay::corner);
        EXPECT_EQ(restarted.kiosk.desk().seconds_to_wait(), wait);
        now.seconds += wait;
    }
    Device device(state, kiosk_with_pin());
    device.open(StaffWay::corner);
    device.enter("1");
    EXPECT_EQ(device.kiosk.desk().seconds_to_wait(), 2) << "the morning's tries are forgiven";
}

TEST(KioskStaff, ANewPinIsTypedTwice) {
    const ScratchFolder state;
    Device device(state);
    device.open(StaffWay::launch);
    device.kiosk.desk().act(StaffAct::set_pin);
    EXPECT_EQ(device.enter("258"), StaffPage::new_pin);
    EXPECT_EQ(device.enter("2580"), StaffPage::repeat_pin);
    EXPECT_EQ(device.enter("2581"), StaffPage::new_pin);
    EXPECT_TRUE(device.kiosk.desk().have_pins_differed());
    EXPECT_EQ(device.open(StaffWay::corner), StaffPage::closed);
    device.set_pin("2580");
    Device restarted(state);
    EXPECT_EQ(restarted.open(StaffWay::keyboard), StaffPage::pin);
    EXPECT_EQ(restarted.enter("2580"), StaffPage::counts);
}

TEST(KioskStaff, AreToldThatThereIsNoPinAndThenThatItIsSet) {
    const ScratchFolder state;
    Device device(state);
    device.open(StaffWay::launch);
    EXPECT_THAT(device.kiosk.desk().news(), testing::StartsWith("No PIN is set"));
    device.set_pin("2580");
    EXPECT_THAT(device.kiosk.desk().news(), testing::StartsWith("The PIN is set"));
    device.open(StaffWay::launch);
    EXPECT_EQ(device.kiosk.desk().news(), "");
}

TEST(KioskStaff, CannotQuitAWebPage) {
    ManualExecutor executor;
    const KioskConfig config = usual_kiosk();
    StaffDesk desk(executor, config, {.saving = executor, .can_quit = false});
    desk.open_after_reload();
    for (int press = 0; press < 2; ++press) desk.act(StaffAct::quit);
    EXPECT_EQ(desk.page(), StaffPage::counts);
    EXPECT_FALSE(desk.wants_to_quit());
}

TEST(KioskStaff, AnOldPinIsTakenInAndAForgottenOneIsReplacedWithoutTheCounts) {
    const ScratchFolder state;
    state.write("kiosk-pin", "1111");
    Device device(state);
    device.begin(Level::easy);
    device.open(StaffWay::corner);
    EXPECT_EQ(device.enter("1111"), StaffPage::counts);
    device.set_pin("2222");

    Device restarted(state);
    restarted.open(StaffWay::corner);
    EXPECT_EQ(restarted.enter("1111"), StaffPage::pin);
    restarted.pass(2);
    ASSERT_EQ(restarted.enter("2222"), StaffPage::counts);
    EXPECT_EQ(restarted.kiosk.desk().today_and_month().value().first, (VisitCounts{.visits = 1, .games = 1}));
}

TEST(KioskStaff, AStoreThatCannotBeReadOpensNothingAndStillSlowsGuesses) {
    const ScratchFolder state;
    const std::string file = state.write("kiosk.db", "not a database");
    Device device(state);
    for (const StaffWay way : {StaffWay::corner, StaffWay::keyboard})
        EXPECT_EQ(device.open(way), StaffPage::pin);

    Device with_pin(state, kiosk_with_pin());
    for (const int wait : {2, 4, 8}) {
        with_pin.open(StaffWay::corner);
        with_pin.enter("1");
        EXPECT_EQ(with_pin.kiosk.desk().seconds_to_wait(), wait);
        with_pin.pass(wait);
    }
    EXPECT_EQ(with_pin.enter("0420"), StaffPage::counts);
    EXPECT_THAT(with_pin.kiosk.desk().notice(), testing::HasSubstr("kiosk.db cannot be used"));
    EXPECT_EQ(read_file(file), "not a database");
}

}  // namespace
}  // namespace tilewise
