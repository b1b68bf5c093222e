#include <gtest/gtest.h>

#include "game/model/core/editor.h"
#include "game/model/core/importer.h"
#include "tests/game/table.h"
#include "tests/game/test_files.h"
#include "tests/support/process.h"

namespace tilewise {
namespace {

class Importing : public testing::Test {
protected:
    void paste(const std::string& text) { importer_.paste(text, board_of("283164705")); }

    Import result() {
        executor_.run_all();
        return importer_.take().value();
    }

    ManualExecutor executor_;
    Importer importer_{executor_, test_files()};
    ScratchFolder folder_;
};

TEST_F(Importing, APasteIsBoardsMovesOrACause) {
    paste("[[1,2],[0,3]]");
    EXPECT_EQ(std::get<BoardList>(*result()).entries.at(0).start.board, board_of("1 2/0 3"));
    paste("R2U\n");
    EXPECT_EQ(std::get<MoveText>(*result()).text, "R2U\n");
    paste("1 2\n%s 0");
    EXPECT_EQ(result().error(), "The pasted text, line 2: \"%s\" is not a tile or a blank");
    paste(" ");
    EXPECT_EQ(result().error(), "The pasted text: there is no board");
    paste("");
    EXPECT_TRUE(result().error().starts_with("The clipboard gave no text"));
}

TEST_F(Importing, AFileIsListedWithItsBadBoardsUpToTheLimit) {
    std::string text = "1 2/3 3\n";
    for (std::size_t i = 1; i < most_listed_boards; ++i) text += "1 2/0 3\n";
    importer_.drop(folder_.write("full.txt", text));
    const BoardList list = std::get<BoardList>(*result());
    EXPECT_EQ(list.entries.size(), most_listed_boards);
    EXPECT_FALSE(list.entries[0].start.board);
    importer_.drop(folder_.write("over.txt", text + "1 2/0 3"));
    EXPECT_TRUE(result().error().starts_with("over.txt: more than 100,000 boards"));
    importer_.drop(folder_.path());
    EXPECT_FALSE(result());
}

TEST(Import, TheGoalIsTheChosenOneEvenIfTheBoardCannotReachIt) {
    EXPECT_EQ(puzzle_for({{1, board_of("283164705")}}, GoalChoice(), "").goal, standard_goal({3, 3}));
}

TEST(Import, PastedMovesArePlayedAndCanBeUndoneOneByOne) {
    Table table(board_of("283164705"), spiral_goal({3, 3}));
    table.play.apply(command::PlayMoves{moves_of("UULDRR")});
    EXPECT_TRUE(table.game().is_finished());
    table.play.apply(command::Undo{});
    EXPECT_EQ(table.game().move_count(), 4);
}

TEST(Editor, ShowsTheBoardAsItIsTypedAndKeepsTheLastGoodOne) {
    Editor editor(board_of("283164705"), spiral_goal({3, 3}));
    editor.type(Editor::Side::start, "4 1 2\n5 0 3");
    EXPECT_EQ(editor.puzzle().start, board_of("4 1 2/5 0 3"));
    EXPECT_EQ(editor.text(Editor::Side::goal), "1 2 3\n0 5 4");
    editor.type(Editor::Side::start, "4 1 2\n5 0");
    EXPECT_EQ(editor.puzzle().start, board_of("4 1 2/5 0 3"));
    EXPECT_FALSE(editor.is_playable());
    EXPECT_TRUE(editor.verdict().starts_with("Start, line 2: "));
    editor.pick(Editor::Side::start, 0);
    editor.pick(Editor::Side::start, 1);
    EXPECT_EQ(editor.text(Editor::Side::start), "1 4 2\n5 0 3");
    editor.type(Editor::Side::goal, "123456780");
    EXPECT_EQ(editor.puzzle().start, board_of("1 4 2/5 0 3"));
    EXPECT_FALSE(editor.is_playable());
}

}  // namespace
}  // namespace tilewise
