#include "tests/game/exhibit.h"

#include <gmock/gmock.h>

#include "game/model/kiosk/exhibit_folder.h"
#include "game/model/kiosk/plurals.h"
#include "game/storage/visit_log.h"
#include "solver/search/human/human.h"
#include "tests/support/process.h"

namespace tilewise {
namespace {

namespace wish = command::kiosk;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr int a_tuesday = 20'816;  // 2026-12-29

WallTime at_hour(int hour) {
    return {std::int64_t{86'400} * a_tuesday + 3600 * hour, 0};
}

TEST(KioskLanguages, EachShippedOneHasEveryPhrase) {
    std::vector<std::string> ids;
    for (const Phrasebook& language : kiosk_of_all_languages().languages) {
        ids.push_back(language.id());
        EXPECT_THAT(language.missing(), IsEmpty()) << language.id();
        EXPECT_EQ(language.is_right_to_left(), language.id() == "ar");
    }
    EXPECT_THAT(ids, testing::UnorderedElementsAre("en", "es", "fr", "de", "zh", "ja", "ar"));
}

TEST(KioskLanguages, PluralsFollowEachLanguagesRules) {
    const auto forms = [](std::string_view id, const std::vector<std::uint64_t>& numbers) {
        std::string all;
        for (const std::uint64_t number : numbers)
            all +=
                std::string(std::ranges::find(plural_rules(), id, &PluralRule::id)->form_for(number)) + ",";
        return all;
    };
    EXPECT_EQ(forms("english", {0, 1, 2, 21}), ",one,,,");
    EXPECT_EQ(forms("french", {0, 1, 2}), "one,one,,");
    EXPECT_EQ(forms("chinese", {0, 1, 2}), ",,,");
    EXPECT_EQ(forms("arabic", {0, 1, 2, 3, 10, 11, 99, 100, 102, 103, 111}),
              "zero,one,two,few,few,many,many,,,few,many,");
    EXPECT_EQ(forms("russian", {1, 2, 5, 11, 12, 21, 22}), "one,few,many,many,many,one,few,");
    EXPECT_EQ(forms("polish", {1, 2, 5, 12, 21, 22}), "one,few,many,many,many,few,");
}

TEST(KioskLink, NamesAPictureOfOursAndNeverAFile) {
    for (const std::string picture : {"reef", "hall/pictures/reef.png"}) {
        KioskConfig config = usual_kiosk();
        config.address = "https://example.org/";
        config.pictures = {picture};
        Exhibit exhibit(config);
        exhibit.kiosk.press(false);
        exhibit.kiosk.apply(wish::UsePicture{picture});
        exhibit.kiosk.apply(wish::ChooseLevel{Level::easy});
        EXPECT_EQ(exhibit.kiosk.visit()->link().find("reef") != std::string::npos, picture == "reef");
    }
}

TEST(KioskLanguages, TheChoiceEndsWithTheVisit) {
    Exhibit exhibit(kiosk_of_all_languages());
    exhibit.kiosk.apply(wish::ChooseLanguage{2});
    EXPECT_EQ(exhibit.kiosk.words().id(), exhibit.kiosk.config().languages[2].id());
    exhibit.pass(71);
    exhibit.begin(Level::easy);
    EXPECT_EQ(exhibit.kiosk.words().id(), "en");
}

struct NotedExhibit : Exhibit {
    explicit NotedExhibit(KioskConfig config = usual_kiosk())
        : Exhibit(std::move(config),
                  {.clock = [this] { return now; },
                   .note_visit = [this](const VisitRecord& visit) { noted.push_back(visit); }}) {}
    NotedExhibit(const NotedExhibit&) = delete;
    NotedExhibit& operator=(const NotedExhibit&) = delete;
    ~NotedExhibit() { kiosk.apply(wish::EndVisit{}); }

    WallTime now = at_hour(14);
    std::vector<VisitRecord> noted;
};

TEST(KioskVisit, EveryEndingIsCelebratedAndCountedForWhatItWas) {
    NotedExhibit exhibit;
    exhibit.begin(Level::easy);
    while (!exhibit.game().is_finished()) {
        exhibit.kiosk.apply(wish::Hint{});
        while (exhibit.executor.run_all()) exhibit.kiosk.update(0);
    }
    exhibit.kiosk.apply(wish::Hint{});
    EXPECT_EQ(exhibit.visit().page(), Visit::Page::celebrating);
    exhibit.pass(5);
    EXPECT_EQ(exhibit.visit().page(), Visit::Page::finished);

    exhibit.kiosk.apply(wish::OfferLevels{});
    exhibit.kiosk.apply(wish::UsePicture{"reef"});
    exhibit.begin(Level::medium);
    for (const Move move : solve_like_a_human(exhibit.game().board(), exhibit.game().goal()))
        exhibit.kiosk.apply(wish::Slide{move});
    exhibit.pass(5);
    exhibit.kiosk.apply(wish::SeeSearch{});
    exhibit.pass(1);
    EXPECT_EQ(exhibit.visit().page(), Visit::Page::search);
    EXPECT_TRUE(exhibit.visit().own_search()->has_value());
    exhibit.kiosk.apply(wish::EndVisit{});

    ASSERT_EQ(exhibit.noted.size(), 1U);
    const VisitRecord& visit = exhibit.noted.front();
    EXPECT_EQ(std::tuple(visit.day, visit.hour, visit.alone, visit.hinted, visit.shown),
              std::tuple(a_tuesday, 14, 1, 1, 0));
    EXPECT_THAT(visit.pictures, ElementsAre("", "reef"));
}

TEST(KioskVisit, AJumpOfTheClockNeitherEndsNorLengthensIt) {
    for (const std::int64_t seconds : {std::int64_t{0}, std::int64_t{-1'000'000}, INT64_MAX / 2}) {
        NotedExhibit exhibit;
        exhibit.begin(Level::easy);
        exhibit.now = {seconds, 0};
        exhibit.pass(20);
        ASSERT_NE(exhibit.kiosk.visit(), nullptr);
        exhibit.kiosk.press(false);
        exhibit.pass(71);
        ASSERT_EQ(exhibit.noted.size(), 1U);
        EXPECT_EQ(std::pair(exhibit.noted[0].day, exhibit.noted[0].seconds), std::pair(a_tuesday, 20));
    }
}

TEST(KioskVisit, ClosingHoursDimTheScreenUntilItIsTouched) {
    KioskConfig config = usual_kiosk();
    config.hours = OpeningHours{20 * 60, 2 * 60};
    NotedExhibit exhibit(config);
    for (int hour = 0; hour < 24; ++hour) {
        exhibit.now = at_hour(hour);
        EXPECT_EQ(exhibit.kiosk.is_asleep(), hour >= 2 && hour < 20) << hour;
    }
    exhibit.now = at_hour(12);
    exhibit.kiosk.press(false);
    EXPECT_FALSE(exhibit.kiosk.is_asleep());
}

class ExhibitFolder : public testing::Test {
protected:
    void put(const std::string& name, const std::string& content = "") const {
        std::filesystem::create_directories((folder_.path() / name).parent_path());
        folder_.write(name, content);
    }
    Expected<KioskConfig> read() const {
        const auto any = [](const std::string& name, const std::filesystem::path&) {
            return Expected<std::string>(name);
        };
        return read_exhibit(*test_files(), folder_.path(), kiosk_of_all_languages(), {any, any});
    }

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

TEST_F(ExhibitFolder, EachFaultCostsOnlyItselfAndIsNamed) {
    put("kiosk.conf", "\xEF\xBB\xBFreach = 5\r\nlanguages = fr, cy\r\nidle-seconds = 20\r\n");
    put("pictures/a.jpg");
    put("pictures/a.txt", "title = Dawn\nover the bay\ntitle.fr = Aube\ntitel = Dusk\ntitle.xx = ?\n");
    put("pictures/b.txt", "title = Alone");
    put("pictures/c.tiff");
    put("words/cy.conf", "language = Cymraeg\nplurals = welsh\nhint = Awgrym\nhnit = ?\n");
    const KioskConfig config = read().value();
    EXPECT_EQ(config.idle_seconds, 20);
    EXPECT_EQ(config.captions.at(config.pictures.at(0)).in("title", config.words()), "Aube");
    EXPECT_EQ(config.captions.at(config.pictures.at(0)).in("title", config.languages.at(1)), "Dawn");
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
        for (const std::string& key : config->words().keys()) ASSERT_NO_THROW(config->words()(key, 3));
    }
    EXPECT_GT(opened, 100);
}

TEST(KioskReport, JoinsTheFirstReleasesRowsToTheVisitsAndKeepsNamesAsText) {
    const ScratchFolder folder;
    const std::filesystem::path file =
        folder.write("log.csv", "date,visits,games,solved,shown\n2026-11-30,8,7,6,1\n");
    const VisitRecord visit{a_tuesday, 14, 45, "ar", {"=<b>, \"é\".jpg", ""}, 1, 1, 0};
    {
        ManualExecutor executor;
        VisitLog log(executor, file);
        for (const Tally tally : {Tally::visit, Tally::game, Tally::game, Tally::solved, Tally::solved})
            log.count(tally, a_tuesday);
        log.note(visit);
        executor.run_all();
    }
    const KioskHistory history = read_history(file);
    EXPECT_THAT(history.gaps, IsEmpty());
    ASSERT_EQ(history.visits.size(), 1U);
    EXPECT_EQ(history.visits[0].seconds, 45);
    EXPECT_THAT(history.visits[0].pictures, ElementsAre(visit.pictures[0], ""));
    EXPECT_EQ(history.between(0, a_tuesday)[Tally::visit], 9U);
    EXPECT_EQ(history.between(first_of_month(a_tuesday), a_tuesday)[Tally::visit], 1U);
    const std::string page = report_page(history, "<i>Hall");
    EXPECT_THAT(page, testing::AllOf(HasSubstr("&lt;i&gt;Hall"), HasSubstr("=&lt;b&gt;"),
                                     HasSubstr("hints not recorded")));
    EXPECT_THAT(report_table(history),
                testing::AllOf(HasSubstr("2026-11-30,8,7,6,1,,"), HasSubstr("2026-12-29,1,2,2,0,1,1,1,45,")));
}

}  // namespace
}  // namespace tilewise
