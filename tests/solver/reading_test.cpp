#include <algorithm>
#include <sstream>

#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include "solver/reading/move_reader.h"
#include "solver/reading/read.h"
#include "tests/fuzz/reader_properties.h"
#include "tests/support/boards.h"
#include "tests/support/forms.h"
#include "tests/support/process.h"

namespace tilewise {
namespace {

using reading::longest_line;
using reading::most_bad_boards;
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

using Typed = std::vector<Strings>;

/// Every way of leaving out one cell, typing it twice, or typing another tile in its place.
std::vector<Typed> slips_of(const Board& board) {
    const Size size = board.size();
    Typed meant(size.height);
    for (int cell = 0; cell < size.cells(); ++cell)
        meant[size.row(cell)].push_back(std::to_string(board[cell]));
    std::vector<Typed> slips;
    for (int cell = 0; cell < size.cells(); ++cell) {
        const auto row = [&]() -> Strings& { return slips.emplace_back(meant)[size.row(cell)]; };
        Strings& shorter = row();
        shorter.erase(shorter.begin() + size.column(cell));
        Strings& longer = row();
        longer.insert(longer.begin() + size.column(cell), std::to_string(board[cell]));
        for (const int other : {0, 1, size.cells() - 1, size.cells()})
            row()[size.column(cell)] = std::to_string(other);
    }
    return slips;
}

TEST(Reader, NoSlipInAnyCellGivesAnotherBoard) {
    struct Style {
        const char* cell;
        const char* between_cells;
        const char* between_rows;
        const char* whole = "{}";
    };
    const std::vector<Style> styles{{"{}", " ", "\n"},
                                    {"{}", " ", "\n\n"},
                                    {"{}", " ", "  \n", "{}  "},
                                    {"{:>3}", "", "\n"},
                                    {"{:<3}", "", "\n"},
                                    {"{}", ",", "\n"},
                                    {"{}", ",", ",\n", "{},"},
                                    {"{}", "\t", "\n"},
                                    {"{}", " ", "/"},
                                    {"{:>3}", "", " / "},
                                    {"{}", " ", " "},
                                    {"{}", "", "\n"},
                                    {"{}", "", " "},
                                    {"{}", "", ""},
                                    {"{}", " | ", " |\n| ", "| {} |"},
                                    {"{}", ", ", "],\n [", "board = [[{}]]"},
                                    {"{}", " ", "\n", "Start: {}"},
                                    {"{}", " ", "\n", "Board: {}\nThe end of it"}};
    Random random(5);
    for (const Size size :
         {Size{2, 2}, {2, 3}, {3, 2}, {3, 3}, {4, 2}, {2, 7}, {4, 3}, {3, 4}, {4, 4}, {5, 5}, {9, 2}}) {
        std::vector<Board> boards = goals_of(size, random);
        // The top or the bottom of these is a smaller board.
        boards.push_back(boards[0].after(Moves(size.height - 2, Move::up)));
        boards.push_back(boards[0].after(Moves(size.height - 1, Move::up)));
        boards.emplace_back(size, std::vector(boards[1].tiles().rbegin(), boards[1].tiles().rend()));
        for (const Style& style : styles) {
            const std::string_view between_rows = style.between_rows;
            if (style.cell + std::string(style.between_cells) == "{}" && size.cells() > 10) continue;
            if ((between_rows == " " || between_rows.empty()) && size.width != size.height) continue;
            // With a cell left out, "Board: 4" is just what a title looks like.
            if (size.width == 2 && std::string_view(style.whole).starts_with("Board")) continue;
            for (const Board& board : boards) {
                for (Typed& slip : slips_of(board)) {
                    Strings rows;
                    for (Strings& row : slip) {
                        for (std::string& cell : row) cell = fmt::format(fmt::runtime(style.cell), cell);
                        rows.push_back(fmt::to_string(fmt::join(row, style.between_cells)));
                    }
                    const std::string text =
                        fmt::format(fmt::runtime(style.whole), fmt::join(rows, between_rows));
                    for (const std::string& entry : entries_of(text))
                        ASSERT_TRUE(entry == to_text(board) || entry.find(": ") != std::string::npos)
                            << text << "\nas " << entry;
                }
            }
        }
    }
}

TEST(Reader, BoardsMayStandSideBySide) {
    EXPECT_EQ(entries_of("1 2 3   4 1 3   8 7 6\n4   6   7 2 5   5 4 3\n7 5 8   0 8 6   2 1 0"),
              (Strings{"1 2 3/4 0 6/7 5 8", "4 1 3/7 2 5/0 8 6", "8 7 6/5 4 3/2 1 0"}));
    EXPECT_EQ(entries_of("4,1,2,,1,2,3\n5,,3,,4,5,5"),
              (Strings{"4 1 2/5 0 3", "1: tile 5 appears twice and the blank is missing"}));
    EXPECT_EQ(entries_of("1 2   5 6\n3 0   7 4"), Strings{"1 2 5 6/3 0 7 4"});
}

TEST(Reader, AFirstLineOfRowsAndColumnsIsNoRow) {
    for (const Board& board : {board_of("1 0/2 3/4 5"), board_of("3 2/1 0"), board_of("4 1 2/5 0 3")}) {
        const std::string header = fmt::format("{} {}\n", board.size().height, board.size().width);
        EXPECT_EQ(entries_of(header + to_grid(board)), Strings{to_text(board)});
    }
}

TEST(Reader, ABadLineCostsNoOtherLineOfAOneBoardALineFile) {
    for (const std::string good :
         {"2 8 3 1 6 4 7 0 5", "283164705", "2 8 3/1 6 4/7 0 5", "7 2 8 3 1 6 4 7 0 5"}) {
        for (const std::string bad :
             {"2 8 3 1 6 4 7 5 5", "2 8 3 1 6 4 7 10 5", "2 8 3 1 6 4 7 5", "2 8 3 1 6a 4 7 0 5", "??", "1 2",
              "28316470", "1 2/3 3", "2 8 3 1 6 4 7 0 5 9 10"}) {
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
        {"1 2 3/4 5 6/7 8 oops", "1: \"oops\" is not a tile or a blank"},
        {"2 8 3\n1 6 6 4\n7 0 5", "2: a row has 4 cells where another has 3; tile 6 appears twice"},
        {"2 8 3 1 4 7 0 5", "1: a 3x3 board has 9 cells, not 8; tile 6 is missing"},
        {"1 2 3 4\n5 6 7 8\n9 10 11 12\n0 14 15 16",
         "1: the tiles are 1 to 16 without 13: write 13 for 16. If 13 was taken out of the puzzle, also give "
         "the goal 1 2 3 4/5 6 7 8/9 10 11 12/0 14 15 13"},
        {"1 2   3 0\n3 0   2 1",
         "1: this could be 2 boards side by side, or 2 on a line each: put / between each board's rows"},
        {"2 8 3\n1 4\n7 6 5", "2: a row has 2 cells where another has 3; a blank is written as 0"},
        {"4 1 2 5 0 3", "1: 6 cells in one row could be 3x2 or 2x3: put / between the rows, or give --size"},
        {"4\n2 8 3\n1 6 4\n7 0 5", "1: the first line says 4, but one board of 3x3 follows"},
        {"3x3:1,2,0", "1: a 3x3 board has 9 cells, not 3"},
        {"30x3:1,2,0", "1: a board of 30x3 is too large: each side is from 2 to 20"},
        {"fe169b4c0a73d85", "1: a 4x4 board has 16 cells, not 15; tile 2 is missing"},
        {"1 99999999999/2 0", "1: \"99999999999\" is too large for a tile"},
        {"", "1: there is no board"},
        {std::string("1\0 \0", 4),
         "1: this is not text; if it is UTF-16 with no byte-order mark, save it as UTF-8"},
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
