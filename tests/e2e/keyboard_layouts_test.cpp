#include <gmock/gmock.h>

#include "tests/support/desktop.h"

namespace tilewise {
namespace {

/// A layout, and the X key codes under it of the keys for these letters.
struct Keyboard {
    std::string layout;
    std::string variant;
    std::string a, h, r, z, c;
};

class KeyboardLayouts : public testing::TestWithParam<Keyboard> {};

TEST_P(KeyboardLayouts, SlideUndoRestartCopyAndHint) {
    const Keyboard& keys = GetParam();
    const std::string control = "37+";
    Desktop desktop;
    // xdotool types on a keyboard of its own, whose first key would bring back the server's first layout.
    desktop.press("Shift_L");
    ASSERT_EQ(Process(desktop.on_display({"setxkbmap", "-layout", keys.layout, "-variant", keys.variant}))
                  .wait()
                  .code,
              0);
    desktop.launch({"--board", "1 2 3/4 5 6/0 7 8"});
    const auto becomes = [&](const std::string& part) {
        return eventually([&] { return desktop.title().find(part) != std::string::npos; });
    };
    desktop.press(keys.a);
    ASSERT_TRUE(becomes("1 move"));
    desktop.press(keys.r);
    ASSERT_TRUE(becomes("0 moves"));
    desktop.press(keys.a);
    ASSERT_TRUE(becomes("1 move"));
    desktop.press(control + keys.z);
    ASSERT_TRUE(becomes("0 moves"));
    desktop.press(control + keys.c);
    ASSERT_TRUE(eventually([&] { return desktop.clipboard().starts_with("1 2 3"); }));
    desktop.press(keys.h + " " + keys.h);
    ASSERT_TRUE(becomes("1 move"));

    // Away to the fifth tab, where the key slides nothing, and back.
    desktop.press(control + "14 " + keys.a + " " + control + "10 " + keys.r);
    ASSERT_TRUE(becomes("0 moves"));
    EXPECT_THAT(desktop.title(), testing::Not(testing::HasSubstr("Solved")));
}

INSTANTIATE_TEST_SUITE_P(Real, KeyboardLayouts,
                         testing::Values(Keyboard{"ru", "", "38", "43", "27", "52", "54"},
                                         Keyboard{"gr", "", "38", "43", "27", "52", "54"},
                                         Keyboard{"il", "", "38", "43", "27", "52", "54"},
                                         Keyboard{"fr", "", "38", "43", "27", "25", "54"},
                                         Keyboard{"us", "colemak", "38", "43", "39", "52", "54"},
                                         Keyboard{"us", "workman", "38", "40", "26", "52", "55"}),
                         [](const auto& test) { return test.param.layout + test.param.variant; });

}  // namespace
}  // namespace tilewise
