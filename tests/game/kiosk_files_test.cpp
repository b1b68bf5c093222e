#include <gmock/gmock.h>

#include "game/model/kiosk/key_file.h"
#include "tests/game/exhibit.h"
#include "tests/game/test_files.h"
#include "tests/support/process.h"

namespace tilewise {
namespace {

class KioskFiles : public testing::Test {
protected:
    static Expected<KioskConfig> read(const std::filesystem::path& file) {
        const auto any_but_bad = [](const std::string& name,
                                    const std::filesystem::path&) -> Expected<std::string> {
            if (name == "bad") return failure("it is bad");
            return name;
        };
        return read_kiosk_config(*test_files(), file, usual_kiosk(), {any_but_bad, any_but_bad});
    }
    Expected<KioskConfig> config(const std::string& text) const {
        return read(folder_.write("kiosk.conf", text));
    }
    std::string refusal_of(const std::string& text) const {
        const Expected<KioskConfig> result = config(text);
        return result ? "accepted" : result.error();
    }

    ScratchFolder folder_;
};

TEST_F(KioskFiles, TheExampleStatesTheDefaults) {
    const KioskConfig example = read(TILEWISE_SOURCE "/assets/kiosk/example.conf").value();
    const KioskConfig usual = usual_kiosk();
    EXPECT_EQ(std::tie(example.scenes, example.sizes, example.theme, example.sound, example.idle_seconds,
                       example.pin),
              std::tie(usual.scenes, usual.sizes, usual.theme, usual.sound, usual.idle_seconds, usual.pin));
}

TEST_F(KioskFiles, AConfigIsReadAsPeopleSaveIt) {
    for (const char* text : {"title = Room #3: 100%, \\n {x}\npin = 0042\nscenes = tree, race\nsizes = "
                             "4x3\npictures = a b.png, reef\n",
                             "\xEF\xBB\xBF  title=\"Room #3: 100%, \\n {x}\" \r\n\r\n# pin = "
                             "1\r\n[exit]\r\npin\t= '0042'\r\nscenes = tree race,\r\n"
                             "sizes = 4x3 4x3 4x3\r\npictures=a b.png,reef"}) {
        const KioskConfig read = config(text).value();
        EXPECT_EQ(read.title, "Room #3: 100%, \\n {x}");
        EXPECT_EQ(read.pin, "0042");
        EXPECT_EQ(read.scenes, (std::vector{SceneId::tree, SceneId::race}));
        EXPECT_EQ(read.sizes, (LevelSizes{{4, 3}, {4, 3}, {4, 3}}));
        EXPECT_THAT(read.pictures, testing::ElementsAre("a b.png", "reef"));
    }
}

TEST_F(KioskFiles, ABadConfigIsRefusedWithTheKeyAndTheCause) {
    folder_.write("unknown.conf", "hnit = Clue");
    folder_.write("numbered.conf", "hint = Clue {number}");
    for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
             {"colour = red", "kiosk.conf: colour: there is no such key"},
             {"theme = pink", "is not one of dark, light or high-contrast"},
             {"scenes =", "scenes: the list is empty"},
             {"sizes = 3x3, 4x4", "sizes: give one size, or three"},
             {"sizes = 9x9", "is not from 2x3 to 5x5"},
             {"idle-seconds = 0", "is not a whole number from 1"},
             {"pin = 1234 # ours", "pin: it must be 4 to 12 digits"},
             {"pictures = reef, bad", "pictures: it is bad"},
             {"typeface = bad", "typeface: it is bad"},
             {"words = missing.conf", "missing.conf: it cannot be read"},
             {"words = unknown.conf", "hnit: there is no such phrase"},
             {"words = numbered.conf", "hint: {number} means nothing here"},
             {"just words", "just words"},
             {"title = Caf\xE9", "save it as UTF-8"},
             {std::string("t\0i\0", 4), "save it as UTF-8"},
             {std::string(300'000, '#'), "larger than"}})
        EXPECT_THAT(refusal_of(text), testing::HasSubstr(cause));
}

TEST_F(KioskFiles, TranslatedPhrasesReplaceOursAndTheRestStay) {
    folder_.write("words.conf", "search-solved = {number}手で解けた\nthousands = \" \"");
    const Phrasebook words = config("words = words.conf").value().words();
    EXPECT_EQ(words("search-solved", 1'234'567), "1 234 567手で解けた");
    EXPECT_EQ(words("hint"), "Hint");
}

TEST_F(KioskFiles, EveryKeySetsItsOwnField) {
    const KioskConfig read = config(
                                 "scenes = picture, estimates\nsizes = 2x3, 3x4, 5x5\ntheme = high-contrast\n"
                                 "sound = on\nidle-seconds = 7\ntypeface = a.ttf\nlog = counts.csv")
                                 .value();
    EXPECT_EQ(read.scenes, (std::vector{SceneId::picture, SceneId::estimates}));
    EXPECT_EQ(read.sizes, (LevelSizes{{2, 3}, {3, 4}, {5, 5}}));
    EXPECT_EQ(read.theme, ThemeId::high_contrast);
    EXPECT_TRUE(read.sound);
    EXPECT_EQ(read.idle_seconds, 7);
    EXPECT_EQ(read.typeface, "a.ttf");
    EXPECT_EQ(read.log, folder_.path() / "counts.csv");
    EXPECT_EQ(config("theme = light").value().theme, ThemeId::light);
}

std::string keys_read_from(const std::string& text) {
    std::string taken;
    const Expected<void> read = read_keys(text, [&](const std::string& key, const std::string& value) {
        taken += fmt::format("{}<{}>", key, value);
        return Expected<void>();
    });
    return read ? taken : read.error();
}

TEST(KeyLines, AValueIsAllThatFollowsTheFirstEqualsSign) {
    const std::string long_value(100'000, 'x');
    for (const auto& [text, keys] : std::vector<std::pair<std::string, std::string>>{
             {"", ""},
             {"a = b ; c # d", "a<b ; c # d>"},
             {"a: b = c: d = e", "a: b<c: d = e>"},
             {"a = 1\n    b = 2\n\t# c = 3", "a<1>b<2>"},
             {"a =\nb = \"\"\nc = ' '", "a<>b<>c< >"},
             {"a = \"b\" or \"c\"\nd = \"\ne = 'f\"", "a<\"b\" or \"c\">d<\">e<'f\">"},
             {"a = \\n\\s\\\nb = [c]", "a<\\n\\s\\>b<[c]>"},
             {"a = 1\nb = 2\na = 3", "a<3>b<2>"},
             {"a = 1\n[one two] \r\na = 2", "a<1>a<2>"},
             {"[x]\na = 1\n[y]\nb = 2\n[x]\na = 3", "a<3>b<2>"},
             {"a = " + long_value, "a<" + long_value + ">"}})
        EXPECT_EQ(keys_read_from(text), keys);
}

TEST(KeyLines, AnyOtherLineIsRefusedByItsNumber) {
    for (const std::string line :
         {"; a comment", "a: b", "= b", "  carried on", "[]", "[a", "[a] b", "[[a]]"})
        EXPECT_THAT(keys_read_from("a = 1\r\n\r\n" + line), testing::StartsWith("line 3: ")) << line;
}

TEST(KeyLines, OnlyWellFormedUtf8IsRead) {
    for (const std::string bytes : {"\xC0\xAF", "\xED\xA0\x80", "\xF4\x90\x80\x80", "\xE2\x82", "\x80"})
        EXPECT_THAT(keys_read_from("# " + bytes), testing::HasSubstr("not UTF-8"));
    EXPECT_EQ(keys_read_from("a = \xF0\x9F\xA7\xA9"), "a<\xF0\x9F\xA7\xA9>");
}

}  // namespace
}  // namespace tilewise
