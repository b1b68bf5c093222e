#include <map>

#include <gmock/gmock.h>

#include "tests/window/player.h"

namespace tilewise {
namespace {

TEST(LanguageList, IsReachedByTheGlobeOnADesktopAndAPhone) {
    for (const bool is_phone : {false, true}) {
        Player player(board_of("1 2 3/4 5 6/0 7 8"));
        if (is_phone) player.resize(360, 640);
        player.settle();
        if (is_phone) player.click("Menu");
        player.click("Language");
        player.click("Deutsch");
        player.until([&] { return player.record().language == "de"; });
        player.click("English");
        player.until([&] { return player.record().language == "en"; });
        player.click("Close");
        EXPECT_EQ(player.session.dialogs().top(), nullptr);
    }
}

TEST(LocaleLanguages, AreInTheOrderThatGettextGivesThem) {
    using testing::ElementsAre;
    const auto under = [](const std::map<std::string, std::string>& variables) {
        return locale_languages([&](const char* name) {
            return variables.contains(name) ? variables.at(name).c_str() : nullptr;
        });
    };
    EXPECT_THAT(under({}), ElementsAre());
    EXPECT_THAT(under({{"LANG", "de_DE.UTF-8"}, {"LANGUAGE", "cy:fr"}}),
                ElementsAre("cy", "fr", "de_DE.UTF-8"));
    EXPECT_THAT(under({{"LANG", "de_DE"}, {"LC_MESSAGES", "ja_JP"}, {"LC_ALL", ""}}), ElementsAre("ja_JP"));
    EXPECT_THAT(under({{"LANG", "de_DE"}, {"LANGUAGE", "fr"}, {"LC_ALL", "C"}}), ElementsAre());
}

}  // namespace
}  // namespace tilewise
