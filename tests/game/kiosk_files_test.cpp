#include <gmock/gmock.h>

#include "game/storage/visit_log.h"
#include "tests/game/exhibit.h"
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
        return read_kiosk_config(file, usual_kiosk(), {any_but_bad, any_but_bad});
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
        EXPECT_THAT(read.sizes, testing::Each(Size{4, 3}));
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
    const Phrasebook words = config("words = words.conf").value().words;
    EXPECT_EQ(words("search-solved", 1'234'567), "1 234 567手で解けた");
    EXPECT_EQ(words("hint"), "Hint");
}

TEST_F(KioskFiles, TheLogAddsUpOverRestartsAndKeepsOnlyTheLatestDays) {
    ManualExecutor executor;
    std::string rows = "date,visits,games,solved,shown\r\n";
    for (int day = 0; day < 1000; ++day) rows += date_text(day) + ",5,4,3,2\r\n";
    const std::string file = folder_.write("log.csv", rows);
    VisitLog(executor, file).count(Tally::solved, 999);
    VisitLog(executor, file).count(Tally::visit, 1000);
    executor.run_all();
    EXPECT_THAT(read_file(file), testing::StartsWith("date,visits,games,solved,shown\n1970-01-02,5,4,3,2\n"));
    EXPECT_THAT(read_file(file), testing::EndsWith("1972-09-26,5,4,4,2\n1972-09-27,1,0,0,0\n"));
}

TEST_F(KioskFiles, CountsThatCannotBeWrittenAreKeptUntilTheyCan) {
    ManualExecutor executor;
    const std::filesystem::path obstacle = folder_.write("logs", "a file, where a folder should be");
    VisitLog log(executor, obstacle / "log.csv");
    log.count(Tally::visit, 0);
    executor.run_all();
    std::filesystem::remove(obstacle);
    log.count(Tally::game, 0);
    executor.run_all();
    EXPECT_THAT(read_file(obstacle / "log.csv"), testing::EndsWith("\n1970-01-01,1,1,0,0\n"));
}

}  // namespace
}  // namespace tilewise
