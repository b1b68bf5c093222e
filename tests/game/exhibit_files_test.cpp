#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include "tests/game/exhibit.h"
#include "tests/game/test_files.h"
#include "tests/support/process.h"

namespace tilewise {
namespace {

using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::IsEmpty;

Expected<KioskConfig> exhibit_at(const std::filesystem::path& path) {
    const auto any_but_bad = [](const std::filesystem::path& file) { return file.filename() != "bad"; };
    return read_exhibit(*test_files(), path, kiosk_of_all_languages(), any_but_bad);
}

class KioskFiles : public testing::Test {
protected:
    Expected<KioskConfig> config(const std::string& text) const {
        return exhibit_at(folder_.write("kiosk.conf", text));
    }
    std::string complaint_of(const std::string& text) const {
        const Expected<KioskConfig> result = config(text);
        return result ? fmt::format("{}", fmt::join(result->problems, "\n")) : result.error();
    }

    ScratchFolder folder_;
};

TEST_F(KioskFiles, TheExampleStatesTheDefaults) {
    const KioskConfig example = exhibit_at(TILEWISE_SOURCE "/assets/kiosk/example.conf").value();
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
        EXPECT_EQ(read.sizes, (LevelSizes{Size{4, 3}, {4, 3}, {4, 3}}));
        EXPECT_THAT(read.pictures, ElementsAre(EndsWith("a b.png"), "reef"));
    }
}

TEST_F(KioskFiles, ABadSettingIsNamedWithTheKeyAndTheCause) {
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
             {"pictures = ,", "pictures: it names no file"},
             {"typeface = bad", "bad cannot be read as a TrueType"},
             {"words = missing.conf", "missing.conf: it cannot be read"},
             {"words = unknown.conf", "hnit: there is no such phrase"},
             {"words = numbered.conf", "hint: {number} means nothing here"},
             {"just words", "line 1 is not key = value"},
             {"title = Caf\xE9", "title: save the file as UTF-8"},
             {std::string("t\0i\0", 4), "save it as UTF-8"},
             {std::string(300'000, '#'), "larger than"}})
        EXPECT_THAT(complaint_of(text), testing::HasSubstr(cause));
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
    EXPECT_EQ(read.sizes, (LevelSizes{Size{2, 3}, {3, 4}, {5, 5}}));
    EXPECT_EQ(read.theme, ThemeId::high_contrast);
    EXPECT_TRUE(read.sound);
    EXPECT_EQ(read.idle_seconds, 7);
    EXPECT_EQ(read.typeface, (folder_.path() / "a.ttf").string());
    EXPECT_EQ(read.log, folder_.path() / "counts.csv");
    EXPECT_EQ(config("theme = light").value().theme, ThemeId::light);
}

std::string keys_read_from(const std::string& text) {
    std::string taken;
    const std::vector<KeyLine> lines = key_lines_of(text).value();
    for (const auto& [number, key, value] : lines)
        taken += key.empty() ? fmt::format("line {}", number) : fmt::format("{}<{}>", key, value);
    return taken;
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
             {"a = 1\nb = 2\na = 3", "b<2>a<3>"},
             {"a = 1\n[one two] \r\na = 2", "a<2>"},
             {"[x]\na = 1\n[y]\nb = 2\n[x]\na = 3", "b<2>a<3>"},
             {"a = " + long_value, "a<" + long_value + ">"}})
        EXPECT_EQ(keys_read_from(text), keys);
}

TEST(KeyLines, AnyOtherLineIsKnownByItsNumber) {
    for (const std::string line :
         {"; a comment", "a: b", "= b", "  carried on", "[]", "[a", "[a] b", "[[a]]"})
        EXPECT_EQ(keys_read_from("a = 1\r\n\r\n" + line), "a<1>line 3") << line;
}

class ExhibitFolder : public testing::Test {
protected:
    void put(const std::string& name, const std::string& content = "") const {
        std::filesystem::create_directories((folder_.path() / name).parent_path());
        folder_.write(name, content);
    }
    Expected<KioskConfig> read() const { return exhibit_at(folder_.path()); }

    ScratchFolder folder_;
};

TEST_F(ExhibitFolder, PicturesAloneAreEnough) {
    for (const char* name : {"b.JPG", "a 1.png", ".DS_Store", "._a 1.png", "Thumbs.db"})
        put(std::string("pictures/") + name);
    const KioskConfig config = read().value();
    EXPECT_THAT(config.pictures, ElementsAre(testing::EndsWith("a 1.png"), testing::EndsWith("b.JPG")));
    EXPECT_EQ(config.languages.size(), 7U);
    EXPECT_THAT(config.problems, IsEmpty());
}

TEST_F(ExhibitFolder, ALanguageWithNoTitleBorrowsOneAndTheSettingsTitleIsForAll) {
    put("words/en.conf", "title = Harbour");
    put("words/fr.conf", "title = Port");
    const auto titles_with = [&](const std::string& settings) {
        put("kiosk.conf", settings);
        const KioskConfig config = read().value();
        std::string titles;
        for (const Phrasebook& language : config.languages) titles += config.title_in(language) + ";";
        return titles;
    };
    EXPECT_EQ(titles_with("languages = de, en, fr, es"), "Harbour;Harbour;Port;Harbour;");
    EXPECT_EQ(titles_with("languages = de, fr\ntitle = Hall"), "Hall;Hall;");
}

TEST(ExampleExhibit, SendsVisitorsToNoAddress) {
    EXPECT_EQ(exhibit_at(TILEWISE_SOURCE "/assets/kiosk/exhibit").value().address, "");
}

TEST_F(ExhibitFolder, EachFaultCostsOnlyItselfAndIsNamed) {
    put("kiosk.conf", "\xEF\xBB\xBFreach = 5\r\nlanguages = fr, cy\r\nidle-seconds = 20\r\n");
    put("pictures/a.jpg");
    put("pictures/a.txt", "title = Dawn\nover the bay\ntitle.fr = Aube\ntitel = Dusk\ntitle.xx = ?\n");
    put("pictures/b.txt", "title = Alone");
    put("pictures/c.tiff");
    put("words/cy.conf", "language = Cymraeg\nplurals = welsh\nhint = Awgrym\nhnit = ?\n");
    const KioskConfig config = read().value();
    EXPECT_EQ(config.idle_seconds, 20);
    EXPECT_EQ(config.caption(config.pictures.at(0), "title", config.words()), "Aube");
    EXPECT_EQ(config.caption(config.pictures.at(0), "title", config.languages.at(1)), "Dawn");
    EXPECT_EQ(config.languages.at(1)("hint"), "Awgrym");
    EXPECT_THAT(config.problems,
                testing::IsSupersetOf({HasSubstr("kiosk.conf: reach"), HasSubstr("a.txt: titel"),
                                       HasSubstr("a.txt: line 2"), HasSubstr("a.txt: title.xx"),
                                       HasSubstr("b.txt: no picture"), HasSubstr("c.tiff"),
                                       HasSubstr("cy.conf: hnit"), HasSubstr("invitation")}));
}

TEST_F(ExhibitFolder, NothingThatCouldLoseThePinIsSkipped) {
    put("kiosk.conf", "pin = 12");
    EXPECT_THAT(read().error(), HasSubstr("pin"));
    put("kiosk.conf", "");
    put("kiosk.conf.txt", "pin = 1234");
    EXPECT_THAT(read().error(), HasSubstr("its name must be just kiosk.conf"));
}

TEST_F(ExhibitFolder, AnyJumbleOfLinesIsReadOrRefused) {
    const std::vector<std::string> pieces{"title",     "title.ar",
                                          "languages", "open",
                                          "accent",    "reach",
                                          "moves.few", "plurals",
                                          "address",   "sizes",
                                          " = ",       " = ",
                                          "\n",        "\n",
                                          "\"",        "{number}",
                                          "{",         ",",
                                          "en",        "#",
                                          "#fff",      "09:30-",
                                          "25:61",     "99999999999",
                                          "\xFF",      std::string(1, '\0'),
                                          "."};
    Random random(3);
    int opened = 0;
    for (int trial = 0; trial < 300; ++trial) {
        put("pictures/a.png");
        for (const char* name : {"kiosk.conf", "pictures/a.txt", "words/fr.conf"}) {
            std::string text;
            for (int line = random.below(4); line > 0; --line)
                text += random.pick(pieces) + " = " + random.pick(pieces) +
                        (random.below(4) == 0 ? random.pick(pieces) : "") + "\n";
            put(name, text);
        }
        const Expected<KioskConfig> config = read();
        if (!config) continue;
        ++opened;
        for (const char* key : {"title", "moves"}) ASSERT_NO_THROW(config->words()(key, 3));
    }
    EXPECT_GT(opened, 100);
}

TEST_F(ExhibitFolder, ItsFilesAreFoundInAnyLetterCaseAndComposition) {
    put("Kiosk.CONF", "PIN = 2580\nLanguages = FR\npictures = CAFE\u0301.jfif, b.pjpeg\nwords = more.conf\n");
    put("More.Conf", "stop = Halte");
    put("LOGO.Jpe");
    put("Pictures/caf\u00E9.JFIF");
    put("Pictures/b.PJPEG");
    put("Pictures/Cafe\u0301.TXT", "Title.FR = Noir");
    put("WORDS/FR.Conf", "Hint = Aide");
    const KioskConfig config = read().value();
    EXPECT_THAT(config.problems, IsEmpty());
    EXPECT_EQ(config.pin, "2580");
    EXPECT_THAT(config.logo, EndsWith("LOGO.Jpe"));
    ASSERT_THAT(config.pictures, ElementsAre(EndsWith("caf\u00E9.JFIF"), EndsWith("b.PJPEG")));
    EXPECT_EQ(config.caption(config.pictures[0], "title", config.words()), "Noir");
    EXPECT_EQ(config.words()("hint") + config.words()("stop"), "AideHalte");
}

TEST_F(ExhibitFolder, ACaptionIsReadHoweverItWasSaved) {
    put("pictures/a.png");
    std::string utf16;
    for (const char16_t unit : std::u16string(u"\uFEFFmaker = Me\r\ntitle = R\u00E9cif\r\n"))
        utf16 += {static_cast<char>(unit), static_cast<char>(unit >> 8)};
    for (const std::string& bytes : {utf16, std::string("# caf\xE9\rmaker = Me\rtitle = R\u00E9cif\r")}) {
        put("pictures/a.txt", bytes);
        const KioskConfig config = read().value();
        EXPECT_THAT(config.problems, IsEmpty());
        EXPECT_EQ(config.caption(config.pictures.at(0), "title", config.words()), "R\u00E9cif");
    }
}

TEST_F(ExhibitFolder, APinThatWasNotUnderstoodIsNeitherPublishedNorToldNorForgotten) {
    for (const char* line : {"pin code = 2580", "passcode = 2580", "sound = off pin = 2580"}) {
        put("kiosk.conf", fmt::format("reach = 50\n{}\nlog = counts.csv\n", line));
        const KioskConfig config = read().value();
        EXPECT_TRUE(config.may_have_missed_pin);
        EXPECT_THAT(config.public_lines.begin()->second, ElementsAre(testing::Field(&KeyLine::key, "reach")));
    }
    put("kiosk.conf", "pin: 2580");
    EXPECT_THAT(read().error(), testing::Not(HasSubstr(": 2580")));
    std::filesystem::rename(folder_.path() / "kiosk.conf", folder_.path() / "kiosk.txt");
    EXPECT_TRUE(read().value().may_have_missed_pin);
}

TEST_F(ExhibitFolder, AFileOfSettingsAloneShowsNothingThatMerelyLiesBesideIt) {
    put("Pictures/holiday.jpg");
    put("logo.png");
    const KioskConfig config = exhibit_at(folder_.write("kiosk.conf", "pin = 2580")).value();
    EXPECT_THAT(config.pictures, ElementsAre("reef"));
    EXPECT_EQ(config.logo, "");
}

}  // namespace
}  // namespace tilewise
