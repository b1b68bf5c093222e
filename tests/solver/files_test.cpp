#include "solver/support/files.h"

#include <array>
#include <fstream>
#include <new>
#include <set>

#include <fcntl.h>
#include <gmock/gmock.h>
#include <sys/stat.h>
#include <unistd.h>

#include "solver/support/failures.h"
#include "solver/tables/table_cache.h"
#include "tests/support/process.h"

namespace tilewise {
namespace {

class Files : public testing::Test {
protected:
    std::filesystem::path at(const std::string& name) const { return folder.path() / name; }

    std::set<std::string> names() const {
        std::set<std::string> found;
        for (const auto& entry : std::filesystem::directory_iterator(folder.path()))
            found.insert(entry.path().filename().string());
        return found;
    }

    ScratchFolder folder;
};

TEST_F(Files, AWriteThatIsCutOffLeavesWhatWasThere) {
    folder.write("old", "whole");
    const auto cut_off = [](const Sink& sink) {
        sink("half");
        throw std::system_error(std::make_error_code(std::errc::no_space_on_device));
    };
    EXPECT_THAT(write_file(at("old"), cut_off).error(), testing::EndsWith("old: No space left on device"));
    EXPECT_FALSE(write_file(at("new"), cut_off));
    EXPECT_EQ(read_file(at("old")), "whole");
    EXPECT_THAT(names(), testing::ElementsAre("old"));
}

TEST_F(Files, AnExportPastTheLimitOnFileSizesLeavesWhatWasThere) {
    const std::string tree = folder.write("tree.svg", "whole");
    const Finished run = Process({"prlimit", "--fsize=4000", TILEWISE_PROGRAMS "/tilewise-cli", "solve",
                                  "413726580", "--strategy", "bfs", "--svg", tree})
                             .wait();
    EXPECT_EQ(run.code, 1);
    EXPECT_THAT(run.err, testing::HasSubstr("tree.svg: File too large"));
    EXPECT_EQ(read_file(tree), "whole");
    EXPECT_THAT(names(), testing::ElementsAre("tree.svg"));
}

TEST_F(Files, LinksAreFollowedEvenToNothing) {
    std::filesystem::create_directory(at("inner"));
    std::filesystem::create_symlink("inner/second", at("first"));
    std::filesystem::create_symlink("../real", at("inner/second"));
    for (const char* content : {"made", "replaced"}) {
        ASSERT_TRUE(write_file(at("first"), content));
        EXPECT_EQ(read_file(at("real")), content);
        EXPECT_TRUE(std::filesystem::is_symlink(at("first")));
        EXPECT_TRUE(std::filesystem::is_symlink(at("inner/second")));
    }
}

TEST_F(Files, WhatCannotBeAFileIsRefused) {
    std::filesystem::create_symlink("loop", at("loop"));
    std::filesystem::create_directory(at("folder"));
    for (const char* name : {"loop", "folder", "missing/file"})
        EXPECT_FALSE(write_file(at(name), "x")) << name;
    EXPECT_THAT(names(), testing::ElementsAre("folder", "loop"));
}

TEST_F(Files, PermissionsAreKept) {
    using std::filesystem::perms;
    const perms chosen = perms::owner_read | perms::owner_write | perms::group_write;
    std::filesystem::permissions(folder.write("file", "old"), chosen);
    ASSERT_TRUE(write_file(at("file"), "new"));
    EXPECT_EQ(std::filesystem::status(at("file")).permissions(), chosen);
}

TEST_F(Files, TheLongestNameWillDo) {
    const std::string name(255, 'n');
    ASSERT_TRUE(write_file(at(name), "x"));
    EXPECT_THAT(names(), testing::ElementsAre(name));
}

#ifndef _WIN32
TEST_F(Files, APipeIsWrittenStraightTo) {
    ASSERT_EQ(mkfifo(at("pipe").c_str(), 0600), 0);
    const int reader = open(at("pipe").c_str(), O_RDONLY | O_NONBLOCK);
    ASSERT_TRUE(write_file(at("pipe"), "through"));
    std::array<char, 16> bytes{};
    EXPECT_EQ(read(reader, bytes.data(), bytes.size()), 7);
    close(reader);
    EXPECT_STREQ(bytes.data(), "through");
    EXPECT_TRUE(std::filesystem::is_fifo(at("pipe")));
}
#endif

TEST_F(Files, StandardOutputKeepsWhatWasPrintedToIt) {
    const Finished run = run_cli({"solve", "123456708", "--strategy", "bfs", "--dot", "/dev/stdout"});
    EXPECT_THAT(run.out, testing::ContainsRegex("1 move.*digraph"));
}

TEST_F(Files, APictureUnderANameThatWasNotGivenReplacesOnlyAPicture) {
    const std::vector<std::string> command{"solve",
                                           "123456708",
                                           "123456078",
                                           "--strategy",
                                           "bfs",
                                           "--svg",
                                           at("tree.svg").string(),
                                           "--dot",
                                           at("tree.dot").string()};
    ASSERT_EQ(run_cli(command).code, 0);
    ASSERT_EQ(run_cli(command).code, 0);
    folder.write("tree-2.svg", "<svg>mine</svg>");
    EXPECT_EQ(run_cli(command).code, 1);
    EXPECT_EQ(read_file(at("tree-2.svg")), "<svg>mine</svg>");
}

TEST_F(Files, TheCacheOwnsOnlyTables) {
    for (const char* name : {"pdb-notes.txt", "pdb-v1-3x3-blank8-00ff.bin.bak", "pdb-v1-3x3-blank8-00ff.bin",
                             "pdb-v2-4x4-blank0-00ff.bin.12ab.part"})
        folder.write(name, "x");
    for (const TableCache::File& file : TableCache(folder.path()).files()) std::filesystem::remove(file.path);
    EXPECT_THAT(names(), testing::ElementsAre("pdb-notes.txt", "pdb-v1-3x3-blank8-00ff.bin.bak"));
}

TEST_F(Files, ANewFileTakesTheFirstFreeName) {
    folder.write("a.csv", "first");
    std::filesystem::create_symlink("nowhere", at("a-2.csv"));
    EXPECT_EQ(write_new_file(at("a.csv"), "third"), at("a-3.csv"));
    EXPECT_EQ(read_file(at("a.csv")), "first");
    EXPECT_EQ(read_file(at("a-3.csv")), "third");
    EXPECT_THAT(names(), testing::ElementsAre("a-2.csv", "a-3.csv", "a.csv"));
}

template <typename Exception>
std::string cause_of(const Exception& exception) {
    try {
        throw exception;
    } catch (...) {
        return cause_of_current_exception();
    }
}

TEST_F(Files, NamesInAnyScriptAndBytesOfAnyKindPassThroughTheCommandLine) {
    const std::string boards = folder.write("盤 ü.txt", "1 2 3\r\n4 5 6\r\n7 0 8\r\n");
    const Finished run = run_cli({"solve", boards, "--strategy", "bfs", "--dot", at("木 1.dot").string()});
    EXPECT_EQ(run.code, 0) << run.err;
    EXPECT_EQ(run.out.find('\r'), std::string::npos);
    EXPECT_THAT(read_file(at("木 1.dot")), testing::StartsWith("digraph"));
    EXPECT_THAT(run_cli({"solve", at("無い.txt").string()}).err, testing::HasSubstr("無い.txt"));
    EXPECT_THAT(run_cli({"solve", "-"}, std::string("\xFF\xFE"
                                                    "1\0 \0"
                                                    "2\0\r\0\n\0",
                                                    12))
                    .err,
                testing::HasSubstr("no board has 2 cells"));
}

TEST_F(Files, OneThatAnotherProgramHoldsOpenIsReplacedWholeOrLeftWhole) {
    const std::ifstream holder(std::filesystem::path(folder.write("held", "old")));
    const bool is_replaced = write_file(at("held"), "new").has_value();
    EXPECT_EQ(read_file(at("held")), is_replaced ? "new" : "old");
    EXPECT_EQ(names(), std::set<std::string>{"held"});
}

TEST(Failures, AreWordedForTheUser) {
    EXPECT_EQ(cause_of(std::bad_alloc()), "there is not enough memory");
    EXPECT_EQ(cause_of(std::system_error(std::make_error_code(std::errc::resource_unavailable_try_again))),
              "there is not enough memory for another thread");
    EXPECT_EQ(cause_of(std::runtime_error("the disk is gone")), "the disk is gone");
}

}  // namespace
}  // namespace tilewise
