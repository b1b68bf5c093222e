#include <map>

#include <SDL_ttf.h>
#include <gmock/gmock.h>
#include <pthread.h>

#include "game/model/links/keys.h"
#include "tests/support/boards.h"
#include "tests/support/process.h"
#include "tests/window/hands.h"

namespace tilewise {
namespace {

Host::Folders folders_under(const std::map<std::string, std::string>& variables) {
    return xdg_folders("assets", [&](const char* name) {
        return variables.contains(name) ? variables.at(name).c_str() : nullptr;
    });
}

TEST(Launch, TheFlagsMakeThePuzzleThatTheyName) {
    const auto read = [](const LinkFields& flags) { return read_keys(flags, KeysFrom::flags); };
    EXPECT_EQ(read({})->puzzle, std::nullopt);
    EXPECT_EQ(read({{"seed", "1"}})->puzzle->goal, standard_goal({3, 3}));
    EXPECT_EQ(read({{"size", "5x2"}})->puzzle->goal, standard_goal({5, 2}));
    EXPECT_EQ(read({{"board", "1 2/0 3"}})->puzzle->start, board_of("1 2/0 3"));
    EXPECT_FALSE(read({{"board", "1 2/0 3"}, {"goal", "123804765"}}));
}

TEST(XdgFolders, AreUnderHomeUnlessAVariableSaysOtherwise) {
    const Host::Folders usual = folders_under({{"HOME", "/no/home"}, {"XDG_DATA_HOME", ""}});
    EXPECT_EQ(usual.data, "/no/home/.local/share/tilewise");
    EXPECT_EQ(usual.state, "/no/home/.local/state/tilewise");
    EXPECT_EQ(usual.pictures, "/no/home");
    EXPECT_EQ(usual.exports, "/no/home/Documents/Tilewise");
    const Host::Folders moved = folders_under({{"XDG_DATA_HOME", "/d"}, {"XDG_STATE_HOME", "/s"}});
    EXPECT_EQ(moved.data, "/d/tilewise");
    EXPECT_EQ(moved.state, "/s/tilewise");
    EXPECT_TRUE(moved.exports.is_absolute());
}

TEST(XdgFolders, FollowTheUsersOwnNames) {
    const ScratchFolder config;
    const auto folders = [&](const std::string& list) {
        config.write("user-dirs.dirs", list);
        return folders_under({{"HOME", "/h"}, {"XDG_CONFIG_HOME", config.path()}});
    };
    const Host::Folders named = folders(
        "XDG_DOCUMENTS_DIR=\"$HOME/Мои документы\"\n# XDG_DOCUMENTS_DIR=\"/old\"\n XDG_PICTURES_DIR = \"/p/a "
        "\\\"b\\\"/\"\n");
    EXPECT_EQ(named.exports, "/h/Мои документы/Tilewise");
    EXPECT_EQ(named.pictures, "/p/a \"b\"");
    EXPECT_EQ(folders("XDG_DOCUMENTS_DIR=\"$HOME/\"").exports, "/h/Tilewise");
    EXPECT_EQ(folders("XDG_DOCUMENTS_DIR=\"relative\"\nXDG_DOCUMENTS_DIR=\n=").exports,
              "/h/Documents/Tilewise");
}

TEST(Host, FindsATypefaceThatHasTheLetter) {
    Hands hands;
    for (const bool bold : {false, true}) {
        const std::optional<TypefaceFile> file = hands.host().find_typeface(U'ж', bold);
        ASSERT_TRUE(file);
        const Owned<TTF_Font, TTF_CloseFont> face(TTF_OpenFontIndex(file->path.c_str(), 16, file->index));
        ASSERT_NE(face, nullptr);
        EXPECT_NE(TTF_GlyphIsProvided32(face.get(), U'ж'), 0);
    }
    EXPECT_FALSE(hands.host().find_typeface(0x5fff0, false)) << "Unicode has no such letter";
}

TEST(Host, TheClipboardIsTheSystems) {
    Hands hands;
    hands.host().set_clipboard_text("1 2/0 3");
    const Owned<char, SDL_free> copied(SDL_GetClipboardText());
    EXPECT_STREQ(copied.get(), "1 2/0 3");
    SDL_SetClipboardText("ж");
    EXPECT_EQ(hands.host().clipboard_text(), "ж");
}

/// No thread can start while it lives, since each would need an impossible stack.
class NoThreads {
public:
    NoThreads() {
        pthread_getattr_default_np(&before_);
        pthread_attr_t greedy;
        pthread_attr_init(&greedy);
        pthread_attr_setstacksize(&greedy, SIZE_MAX / 4 + 1);
        pthread_setattr_default_np(&greedy);
        pthread_attr_destroy(&greedy);
    }
    ~NoThreads() {
        pthread_setattr_default_np(&before_);
        pthread_attr_destroy(&before_);
    }

private:
    pthread_attr_t before_{};
};

TEST(Host, AJobFailsIfNoThreadStartsAndTheNextOneRuns) {
    LinuxHost host;
    const std::unique_ptr<Executor> executor = host.make_executor();
    Job<int> job(*executor);
    {
        const NoThreads no_threads;
        job.start([](auto&) { return 1; });
        auto large = std::make_shared<int>();
        const std::weak_ptr<int> watched = large;
        discard(*executor, std::move(large));
        EXPECT_TRUE(watched.expired());
    }
    const std::optional<Expected<int>> outcome = job.take();
    ASSERT_TRUE(outcome && !*outcome);
    EXPECT_THAT(outcome->error(), testing::HasSubstr("thread"));
    job.start([](auto&) { return 2; });
    EXPECT_TRUE(eventually([&] { return job.take().value_or(0).value_or(0) == 2; }));
}

}  // namespace
}  // namespace tilewise
