#include "game/graphics/text/text_editor.h"

#include <map>
#include <random>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "game/graphics/text/unicode.h"
#include "tests/window/text_sheet.h"

namespace tilewise {
namespace {

class TextEditing : public testing::Test, public TextSheet {
protected:
    bool press(SDL_Keycode code, int modifiers = 0) {
        return editor.take_key(
            {.sym = code, .mod = static_cast<Uint16>(modifiers)},
            [&](const std::string& text) { clipboard = text; }, [&] { return clipboard; });
    }
    /// The text, with a bar at the caret.
    std::string shown() const { return std::string(editor.text()).insert(editor.caret(), "|"); }
    float width_of(std::string_view text) { return setter.set(text, look.style).width; }

    TextEditor editor{TextEditor::Lines::several};
    std::string clipboard;
    TextEditor::Look look{setter, {15}, 20};
};

TEST_F(TextEditing, KeysMoveAndEraseByGrapheme) {
    editor.set_text("ae\u0301🇫🇷z");
    press(SDLK_LEFT);
    press(SDLK_BACKSPACE);
    EXPECT_EQ(shown(), "ae\u0301|z");
    press(SDLK_LEFT);
    press(SDLK_DELETE);
    EXPECT_EQ(shown(), "a|z");
}

TEST_F(TextEditing, CtrlWorksByWord) {
    editor.set_text("/home/día/one.png");
    press(SDLK_BACKSPACE, KMOD_LCTRL);
    press(SDLK_LEFT, KMOD_LCTRL);
    press(SDLK_LEFT, KMOD_LCTRL);
    EXPECT_EQ(shown(), "/home/|día/one.");
    press(SDLK_RIGHT, KMOD_LCTRL | KMOD_LSHIFT);
    EXPECT_EQ(editor.selection(), "día");
    press(SDLK_LEFT);
    EXPECT_EQ(shown(), "/home/|día/one.");
    press(SDLK_LEFT);
    editor.select_word();
    EXPECT_EQ(editor.selection(), "home");
}

TEST_F(TextEditing, UpAndDownKeepTheirColumn) {
    editor.set_text("1 2 3\n4\n7 8");
    press(SDLK_UP);
    EXPECT_EQ(shown(), "1 2 3\n4|\n7 8");
    press(SDLK_UP);
    EXPECT_EQ(shown(), "1 2| 3\n4\n7 8");
    press(SDLK_END);
    press(SDLK_RETURN);
    press(SDLK_DOWN);
    EXPECT_EQ(shown(), "1 2 3\n\n|4\n7 8");
    press(SDLK_HOME, KMOD_LCTRL | KMOD_LSHIFT);
    EXPECT_EQ(editor.selection(), "1 2 3\n\n");
}

TEST_F(TextEditing, CutPasteUndoAndRedo) {
    for (const char* letter : {"a", "b", " ", "c"}) editor.type(letter);
    press(SDLK_a, KMOD_LCTRL);
    press(SDLK_x, KMOD_LCTRL);
    press(SDLK_c, KMOD_LCTRL);
    press(SDLK_v, KMOD_LCTRL);
    press(SDLK_v, KMOD_LGUI);
    EXPECT_EQ(editor.text(), "ab cab c");
    for (const char* earlier : {"ab c", "", "ab c", "ab", "", ""}) {
        press(SDLK_z, KMOD_LCTRL);
        EXPECT_EQ(editor.text(), earlier);
    }
    press(SDLK_y, KMOD_LCTRL);
    press(SDLK_z, KMOD_LCTRL | KMOD_LSHIFT);
    EXPECT_EQ(shown(), "ab c|");
}

TEST_F(TextEditing, OneLineLeavesOtherKeysAndTakesNoControlLetters) {
    editor = TextEditor(TextEditor::Lines::one);
    for (const SDL_Keycode code : {SDLK_RETURN, SDLK_UP, SDLK_TAB, SDLK_ESCAPE, SDLK_a})
        EXPECT_FALSE(press(code));
    EXPECT_FALSE(press(SDLK_z, KMOD_LCTRL | KMOD_RALT));
    editor.type("a\r\nb\x01\tc\r\n");
    EXPECT_EQ(editor.text(), "a b c");
    editor.type("de\u0301");
    EXPECT_EQ(editor.text(), "a b cde\u0301");
    editor.select_all();
    editor.type("\x02");
    EXPECT_EQ(editor.selection(), "a b cde\u0301");
    editor.type("\xff");
    EXPECT_EQ(editor.text(), "\ufffd");
}

TEST_F(TextEditing, AClickFindsEveryPlaceOfTheCaret) {
    editor.set_text("Wide 181,440 \n\nשלום עולם");
    for (int left = 0; left < 25; ++left) {
        const std::size_t offset = editor.caret();
        const ImVec2 at = editor.caret_position(look);
        editor.place_caret({at.x, at.y + 10}, false, look);
        EXPECT_EQ(editor.caret(), offset);
        press(left < 10 ? SDLK_RIGHT : SDLK_LEFT);
    }
    EXPECT_EQ(editor.caret(), 0);
    editor.place_caret({1000, -50}, false, look);
    EXPECT_EQ(editor.caret_position(look).x, width_of("Wide 181,440 "));
    editor.place_caret({-50, 1000}, true, look);
    EXPECT_EQ(editor.selection(), "\n\nשלום עולם");
}

TEST_F(TextEditing, ASelectionIsCoveredOnceInEachLine) {
    editor.set_text("one two\nשלום");
    EXPECT_TRUE(editor.selection_boxes(look).empty());
    editor.place_caret({width_of("one "), 0}, true, look);
    std::map<float, std::pair<float, float>> lines;  // from the top: the left edge and the whole width
    for (const SDL_FRect& box : editor.selection_boxes(look)) {
        auto& [left, width] = lines.try_emplace(box.y, box.x, 0).first->second;
        left = std::min(left, box.x);
        width += box.w;
        EXPECT_EQ(box.h, 20);
    }
    EXPECT_THAT(lines, testing::ElementsAre(testing::Pair(0, std::pair(width_of("one "), width_of("two "))),
                                            testing::Pair(20, std::pair(0.0F, width_of("שלום")))));
}

TEST_F(TextEditing, AnyKeysLeaveTheCaretBetweenGraphemesAndTheTextWithinItsLimit) {
    const std::vector<SDL_Keycode> codes{SDLK_LEFT, SDLK_RIGHT,  SDLK_UP,     SDLK_DOWN,      SDLK_HOME,
                                         SDLK_END,  SDLK_DELETE, SDLK_RETURN, SDLK_BACKSPACE, SDLK_x,
                                         SDLK_v,    SDLK_z,      SDLK_y};
    const std::vector<std::string> typed{"a", " ", "\u0301", "ب", "🇫", "\u200d", "\xc3", "\r", "12"};
    editor = TextEditor(TextEditor::Lines::several);
    std::mt19937 random(1);
    for (int round = 0; round < 10'000; ++round) {
        if (random() % 3 == 0) editor.type(typed[random() % typed.size()]);
        const auto held = random() % 4;
        press(codes[random() % codes.size()],
              (held % 2 == 1 ? KMOD_LCTRL : 0) | (held > 1 ? KMOD_LSHIFT : 0));
        if (round % 7 == 0) editor.place_caret({float(random() % 60), float(random() % 60)}, true, look);
        if (editor.text().size() > 60) editor.set_text("");
        std::size_t boundary = 0;
        while (boundary < editor.caret()) boundary = typesetting::grapheme_end(editor.text(), boundary);
        ASSERT_EQ(boundary, editor.caret());
        ASSERT_TRUE(!editor.selection().empty() || editor.selection_boxes(look).empty());
    }
}

}  // namespace
}  // namespace tilewise
