#include <algorithm>
#include <sstream>

#include <gtest/gtest.h>

#include "solver/reading/move_reader.h"
#include "solver/reading/read.h"
#include "tests/fuzz/reader_properties.h"
#include "tests/support/boards.h"
#include "tests/support/forms.h"
#include "tests/support/process.h"

namespace tilewise {
namespace {

using Strings = std::vector<std::string>;

/// Each board as text, and each fault as "line: cause".
Strings entries_of(const std::string& text, std::optional<Size> size = {}) {
    std::istringstream input(text);
    BoardReader reader(input, size);
    Strings entries;
    while (const auto entry = reader.next()) {
        entries.push_back(entry->board ? to_text(*entry->board)
                                       : fmt::format("{}: {}", entry->line, entry->board.error()));
    }
    return entries;
}

std::string repeated(const std::string& text, int times) {
    std::string all;
    for (int i = 0; i < times; ++i) all += text;
    return all;
}

Size any_size(Random& random) {
    const int most = random.below(8) == 0 ? max_side : 5;
    const int width = min_side + random.below(most - 1);
    return {width, random.below(2) == 0 ? width : min_side + random.below(most - 1)};
}

TEST(Reader, AnyBoardInAnyFormReadsBackTheSame) {
    Random random(1);
    for (const Form& form : written_forms()) {
        for (int trial = 0; trial < 3000; ++trial) {
            const Size size = any_size(random);
            if (!form.fits(size)) continue;
            // A goal's first rows are a smaller board, which is the hard case.
            const Board board =
                trial % 4 == 0 ? random.pick(goals_of(size, random)) : any_board(size, random);
            const std::string text = form.write(board, random) + random.pick(Strings{"", "\n", "\n\n"});
            ASSERT_EQ(entries_of(text), Strings{to_text(board)}) << form.name << ":\n" << text;
        }
    }
}

TEST(Reader, EveryExampleInTheManualReadsAsItSays) {
    std::istringstream page(read_file(TILEWISE_SOURCE "/docs/board-formats.md"));
    int examples = 0;
    for (std::string line; std::getline(page, line);) {
        const std::size_t between = line.rfind("` | `");
        if (between == std::string::npos) continue;
        const std::size_t begin = line.rfind('`', between - 1) + 1;
        std::string example = line.substr(begin, between - begin);
        for (std::size_t at = 0; (at = example.find("⏎")) != std::string::npos;) example.replace(at, 3, "\n");
        EXPECT_EQ(entries_of(example), Strings{line.substr(between + 5, line.size() - between - 8)});
        ++examples;
    }
    EXPECT_GT(examples, 10);
}

TEST(Reader, ManyBoardsOfOneFormReadBackInOrder) {
    Random random(2);
    for (const Form& form : written_forms()) {
        if (form.name == "size line") continue;  // only a text's first line can give a size
        for (int trial = 0; trial < 400; ++trial) {
            const Size size = any_size(random);
            if (!form.fits(size)) continue;
            const std::string between = random.pick(Strings{"\n", "\n\n"});
            std::string text;
            Strings boards;
            for (int i = 0; i < 5; ++i) {
                const Board board = any_board(size, random);
                text += form.write(board, random) + between;
                boards.push_back(to_text(board));
            }
            ASSERT_EQ(entries_of(text), boards) << form.name << ":\n" << text;
        }
    }
}

TEST(Reader, OneWrongTileInAGridIsOneFaultAndNeverASmallerBoard) {
    Random random(3);
    for (int trial = 0; trial < 20'000; ++trial) {
        const Size size{3 + random.below(3), 3 + random.below(3)};
        const Board board = random.pick(goals_of(size, random));
        const int wrong = random.below(size.cells());
        const std::string slip =
            random.pick(Strings{std::to_string(random.below(size.cells() + 3)), "6a", "-4", "?"});
        const bool is_another_blank = board[wrong] == blank_tile && slip == std::to_string(size.cells());
        if (slip == std::to_string(board[wrong]) || is_another_blank) continue;
        std::string text;
        for (int cell = 0; cell < size.cells(); ++cell) {
            text += (cell == wrong ? slip : std::to_string(board[cell])) +
                    (size.column(cell) + 1 == size.width ? " \n" : " ");
        }
        const Strings entries = entries_of(text);
        ASSERT_EQ(entries.size(), 1U) << text;
        ASSERT_NE(entries[0].find(": "), std::string::npos) << text;
    }
}

TEST(Reader, ABadLineCostsNoOtherLineOfAOneBoardALineFile) {
    for (const std::string good :
         {"2 8 3 1 6 4 7 0 5", "283164705", "2 8 3/1 6 4/7 0 5", "7 2 8 3 1 6 4 7 0 5"}) {
        for (const std::string bad :
             {"2 8 3 1 6 4 7 5 5", "2 8 3 1 6 4 7 10 5", "2 8 3 1 6 4 7 5", "2 8 3 1 6a 4 7 0 5", "??", "1 2",
              "28316470", "1 2/3 3", "2 8 3 1 6 4 7 0 5 9 10", "11 12 13 14 15 16 17 18 19"}) {
            const Strings entries = entries_of(fmt::format("{0}\n{1}\n{0}\n{1}\n", good, bad));
            ASSERT_EQ(entries.size(), 4U) << good << " and " << bad;
            EXPECT_TRUE(entries[0] == "2 8 3/1 6 4/7 0 5" && entries[2] == entries[0] &&
                        entries[1].starts_with("2: ") && entries[3].starts_with("4: "));
        }
    }
}

TEST(Reader, NamesTheLineAndTheCause) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"# start\n2 3 3\n1 6 4\n7 0 5", "2: tile 3 appears twice and 8 is missing"},
        {"2 8 3\n1 6a 4\n7 0 5", "2: \"6a\" is not a tile or a blank"},
        {"2 8 3\n1 six 4\n7 0 5", "2: \"six\" is not a tile or a blank"},
        {"??\n2 8 3\n1 6 4\n7 0 5", "1: \"??\" is not a tile or a blank"},

        {"2 8 3\n1 4\n7 6 5", "2: a row has 2 cells where another has 3; a blank is written as 0"},
        {"4 1 2 5 0 3", "1: 6 cells in one row could be 3x2 or 2x3: put / between the rows, or give --size"},
        {"4\n2 8 3\n1 6 4\n7 0 5", "1: the first line says 4, but one board of 3x3 follows"},
        {"3x3:1,2,0", "1: a 3x3 board has 9 cells, not 3"},
        {"30x3:1,2,0", "1: a board of 30x3 is too large: each side is from 2 to 20"},
        {"fe169b4c0a73d85", "1: a board in hex has 16 digits, not 15"},
        {"1 99999999999/2 0", "1: \"99999999999\" is too large for a tile"},
        {"", "1: there is no board"},
        {std::string("\xFF\xFE"
                     "1\0 \0",
                     6),
         "1: this is not UTF-8 text; if it is UTF-16, save it as UTF-8"},
    };
    for (const auto& [text, fault] : cases) EXPECT_EQ(entries_of(text), Strings{fault});
}

TEST(Reader, AWrongCountIsReportedAfterTheLastBoard) {
    EXPECT_EQ(entries_of("2\n1 2/3 0\n1 2/0 3"), (Strings{"1 2/3 0", "1 2/0 3"}));
    EXPECT_EQ(entries_of("3\n1 2/3 0\n1 2/0 3"),
              (Strings{"1 2/3 0", "1 2/0 3", "1: the first line promises 3 boards, but 2 follow"}));
    EXPECT_EQ(entries_of("1\n283164705"), Strings{"2 8 3/1 6 4/7 0 5"});
    EXPECT_EQ(entries_of("1000\n" + repeated("283164705\n", 1000)).size(), 1000U);
}

TEST(Reader, AGivenSizeShapesAFlatList) {
    EXPECT_EQ(entries_of("4 1 2 5 0 3\n412503", Size{2, 3}), (Strings{"4 1/2 5/0 3", "4 1/2 5/0 3"}));
    EXPECT_EQ(entries_of("9 1 2 3 4 5 6 7 8 0"), Strings{"1 2 3/4 5 6/7 8 0"});
    EXPECT_EQ(entries_of("9 1 2 3 4 5 6 7 8 0", Size{5, 2}), Strings{"9 1 2 3 4/5 6 7 8 0"});
}

TEST(Reader, StopsAtItsLimitsWithoutReadingOn) {
    for (const std::string& text :
         {repeated("7 ", 1'000'000), repeated("1 1/1 1\n", 100'000), repeated("hello\n\n", 100'000)}) {
        std::istringstream input(text);
        BoardReader reader(input);
        int faults = 0;
        while (reader.next()) ++faults;
        EXPECT_LE(faults, most_bad_boards + 1);
        EXPECT_LT(input.tellg(), 70'000);
    }
    EXPECT_EQ(entries_of(std::string(longest_line - 7, ' ') + "1 2/3 0"), Strings{"1 2/3 0"});
    EXPECT_EQ(entries_of(std::string(longest_line - 6, ' ') + "1 2/3 0"),
              Strings{"1: the line is longer than 64 KiB"});
}

TEST(Reader, KeepsItsPropertiesOnAwkwardInput) {
    for (const char* text : {",", ";;;\n;", "[[[", "]1 2/3 0[", "1,,/,", ":", "x:", "2x2:", "2x2:,", "0x",
                             "/", "1/\n", "R99999999999999999999", "U0", "\xC2"}) {
        EXPECT_EQ(broken_reader_property(text), "") << text;
    }
}

TEST(Moves, ReadBackInBothNotationsWithOrWithoutCounts) {
    Random random(4);
    for (int trial = 0; trial < 500; ++trial) {
        Moves moves;
        for (int run = random.below(20); run > 0; --run)
            moves.insert(moves.end(), 1 + random.below(12), random.pick(all_moves));
        const auto notation = static_cast<Notation>(trial % 2);
        ASSERT_EQ(read_moves(to_text(moves, notation, trial % 4 < 2), notation).value(), moves);
    }
    EXPECT_EQ(to_text(moves_of("RRU"), Notation::blank, true), "R2U");
    EXPECT_EQ(read_moves("r2, u", Notation::tile).value(), moves_of("LLD"));
}

TEST(Moves, AFaultIsNamedByItsPosition) {
    const Board board = board_of("283164705");
    EXPECT_EQ(read_moves("LU3", Notation::blank, board).error(),
              "move 4, U, is illegal: the blank would leave the board");
    EXPECT_EQ(read_moves("U", Notation::tile, board).error(),
              "move 1, U, is illegal: no tile can slide that way");
    EXPECT_TRUE(read_moves("UUX", Notation::blank).error().starts_with("character 3"));
    EXPECT_EQ(read_moves("U1000000D", Notation::blank).error(), "there are more than 1,000,000 moves");
}

TEST(CliInput, ABadFileCostsNoOtherAndIsNamedWithItsLine) {
    const ScratchFolder folder;
    const std::string bad = folder.write("bad.txt", "283164705\n283164700\n");
    const Finished run = run_cli({"solve", "--goal", "[[1,2,3],[8,0,4],[7,6,5]]", "--json", bad,
                                  "missing.txt", folder.path().string(), "[[2,8,3],[1,6,4],[7,0,5]]", "-"},
                                 "Title\n283164705");
    EXPECT_EQ(run.code, 2);
    EXPECT_EQ(std::ranges::count(run.out, '\n'), 6);
    for (const std::string& part :
         Strings{bad + ", line 2: the blank appears twice", "missing.txt: No such file", "is a folder",
                 "line 1: skipped as a title"}) {
        EXPECT_NE(run.err.find(part), std::string::npos) << part << " is not in " << run.err;
    }
}

TEST(CliInput, ClosedOutputEndsTheProgramQuietly) {
    for (const std::string trap : {"", "trap '' PIPE; "}) {
        const Finished run =
            Process({"sh", "-c", trap + "\"$0\" scramble --size 4x4 --count 1000000000 | head -n 1",
                     TILEWISE_PROGRAMS "/tilewise-cli"})
                .wait();
        EXPECT_EQ(run.err, "");
        EXPECT_TRUE(read_board(run.out));
    }
}

}  // namespace
}  // namespace tilewise
