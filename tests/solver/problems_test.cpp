#include <sstream>

#include <fmt/ranges.h>
#include <gmock/gmock.h>
#include <utf8cpp/utf8.h>

#include "solver/puzzle/notation.h"
#include "solver/reading/move_reader.h"
#include "solver/reading/problem_reader.h"
#include "tests/support/boards.h"

namespace tilewise {
namespace {

std::string problems_in(const std::string& text, bool in_pairs = false) {
    std::istringstream input(text);
    ProblemReader reader(input, {}, in_pairs);
    std::vector<std::string> problems;
    while (const auto posed = reader.next()) {
        const Expected<Board>& start = posed->start.board;
        problems.push_back((start ? to_text(*start) : start.error()) +
                           (posed->goal ? " to " + to_text(*posed->goal) : ""));
    }
    return fmt::to_string(fmt::join(problems, "; "));
}

/// As it is, and as Windows and editors would save it.
std::vector<std::string> savings_of(const std::string& text) {
    std::vector<std::string> savings{text, "\xEF\xBB\xBF" + text, "\n" + text + "\n\n"};
    for (const char* line_end : {"\r\n", "\r", "  \n"}) {
        std::string& saved = savings.emplace_back();
        for (const char letter : text) saved += letter == '\n' ? line_end : std::string(1, letter);
    }
    std::u16string units = u"\uFEFF";
    utf8::utf8to16(text.begin(), text.end(), std::back_inserter(units));
    for (const int first : {0, 8}) {
        std::string& saved = savings.emplace_back();
        for (const char16_t unit : units)
            saved += {static_cast<char>(unit >> first), static_cast<char>(unit >> (8 - first))};
    }
    savings.push_back("# caf\xE9\n" + text);
    return savings;
}

TEST(Problems, NoWrappingLosesARow) {
    for (const char* text :
         {"board = [[8, 7, 6],\n         [5, 4, 3],\n         [2, 1, 0]]",
          "int[][] tiles = {{8, 7, 6},\n {5, 4, 3},\n {2, 1, 0}};",
          "puzzle = np.array([[8,7,6],\n[5,4,3],\n[2,1,0]])", "Start: 8 7 6\n       5 4 3\n       2 1 0",
          "```\n8 7 6\n5 4 3\n2 1 b\n```", "| 8 | 7 | 6 |\n|---|---|---|\n| 5 | 4 | 3 |\n| 2 | 1 |   |",
          "a,b,c\n8,7,6\n5,4,3\n2,1,0", "Problem 9 (20 moves)\nID: 81234567\n8 7 6\n5 4 3\n2 1 0",
          "Final exam, question 1\n8 7 6\n5 4 3\n2 1 9\nEND OF FILE", ",8,7,6,,\n,5,4,3,,\n,2,1,0,,",
          "3 3\n8.0 7.0 6.0\n5.0 4.0 3.0\n2.0 1.0 0.0", "８ ７ ６\n５ ４ ３\n２ １ ０"}) {
        for (const std::string& saved : savings_of(text))
            EXPECT_EQ(problems_in(saved), "8 7 6/5 4 3/2 1 0") << saved;
    }
}

TEST(Problems, ALabelledStartAndGoalAreOne) {
    for (const char* text :
         {"Initial state:\n1 2\n0 3\nGoal state:\n2 3\n1 0", "Target\n2 3\n1 0\n\nStart\n1 2\n0 3",
          "start = [[1,2],[0,3]]\ngoal = [[2,3],[1,0]]", "Start    Goal\n1 2      2 3\n0 3      1 0",
          "Estado inicial:\n1 2\n0 3\nEstado objetivo:\n2 3\n1 0", "初始状态：\n1 2\n0 3\n目标：\n2 3\n1 0",
          "ЦЕЛЬ\n2 3\n1 0\nНачальное состояние\n1 2\n0 3", "Startzustand   Zielzustand\n1 2   2 3\n0 3   1 0",
          "Start: 1 2/0 3  Goal: 2 3/1 0", "Start,,,Goal,\n1,2,,2,3\n0,3,,1,0"}) {
        for (const std::string& saved : savings_of(text))
            EXPECT_EQ(problems_in(saved), "1 2/0 3 to 2 3/1 0") << saved;
    }
}

TEST(Problems, UnlabelledBoardsAreJoinedOnlyWhenAsked) {
    EXPECT_EQ(problems_in("1 2/0 3\n2 3/1 0"), "1 2/0 3; 2 3/1 0");
    EXPECT_EQ(problems_in("1\n1 2/0 3\n2 3/1 0", true), "1 2/0 3 to 2 3/1 0");
    EXPECT_EQ(problems_in("1 2/0 3", true), "this start has no goal after it");
    EXPECT_EQ(problems_in("start: 1 2/0 3\ngoal: 123456780"), "the goal is 3x3, but its start is 2x2");
}

TEST(Problems, WhatCannotBeReadSaysWhy) {
    EXPECT_THAT(problems_in("(define (problem eight)\n (:domain puzzle)\n (:objects t1 t2))"),
                testing::HasSubstr("PDDL"));
}

TEST(Problems, MovesMayBeWordsOrTiles) {
    for (const char* text :
         {"['Up', 'Up', 'Left']", "Move 1 Up\nMove 2 Up\nMove 3 Left", "6 8 2", "Tiles       6 8 2", "↑ ↑ ←",
          "⬆️⬆️⬅️", "6D, 8D, 2R", "6↓ 8↓ 2→", "6U8U2L", "U → U → L", "6 → 8 → 2", "1. U 2. U 3. L"})
        EXPECT_EQ(read_moves(text, Notation::blank, board_of("283164705")), moves_of("UUL")) << text;
    EXPECT_EQ(read_moves("6D, 8L", Notation::tile, board_of("283164705")).error(),
              "move 2: tile 8 can only slide down");
    EXPECT_EQ(read_moves("→ →", Notation::blank), moves_of("RR"));
}

}  // namespace
}  // namespace tilewise
