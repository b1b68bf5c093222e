#include <gmock/gmock.h>

#include "tests/window/lab/tools.h"

namespace tilewise {
namespace {

void write_formula(Player& player, const std::string& formula) {
    open_tool(player, "lab");
    player.click("Tools");
    player.click("Write a heuristic");
    player.click("Formula");
    player.type(formula);
}

TEST(Classroom, AFormulaIsCompletedAuditedAndOpenedWhereItFails) {
    Player player(board_of(in_play));
    write_formula(player, "2 * manh");
    player.click("manhattan");
    await(player, "Not admissible");
    const Board worst = (*player.session.formula_editor().audit())->worst->board;
    player.click("See it in the Lab");
    EXPECT_EQ(player.session.lab().puzzle().start, worst);
    EXPECT_EQ(player.session.lab().method().heuristic->id, "2 * manhattan");

    player.click("Back to the formula");
    EXPECT_EQ(player.session.lab().puzzle().start, board_of("283164705"));
    EXPECT_FALSE(player.session.lab().method().heuristic_in_use()->is_formula);
    await(player, "Not admissible");
    player.click("See the longer way");
    await(player, "It is the goal");
}

TEST(Classroom, ARemovedFormulaLosesItsNameUntilThatIsUndone) {
    Player player(board_of(in_play));
    write_formula(player, "sum(dx)");
    player.apply(command::classroom::NameFormula{"Mine"});
    await(player, "Its mean is");
    player.click("Save and use");
    player.click("Tools");
    player.click("Write a heuristic");
    player.click("Remove Mine");
    EXPECT_TRUE(player.session.play().settings().formulas.empty());
    EXPECT_NE(player.session.lab().method().heuristic->label.text(), "Mine");
    player.click("Undo");
    EXPECT_EQ(player.session.play().settings().formulas.size(), 1U);
    EXPECT_EQ(player.session.lab().method().heuristic->label.text(), "Mine");
}

TEST(Classroom, ASavedFormulaHasARowBesideTheBoardUnderItsOwnName) {
    Player player(board_of(in_play));
    write_formula(player, "sum(dx) * 7");
    await(player, "Its mean is");
    player.click("Name");
    player.type("100%s ##x");
    player.click("Save and use");
    player.click("Play");
    await(player, "100%s ##x");
    EXPECT_EQ(player.session.lab().method().heuristic->label.text(), "100%s ##x");
}

TEST(Classroom, AFormulaReplacesAnotherOnlyWhenThatIsBeingEdited) {
    using namespace command::classroom;
    Player player(board_of(in_play));
    const auto save = [&](const std::string& formula, const std::string& name) {
        open_tool(player, "formula");
        player.apply(TypeFormula{formula});
        if (!name.empty()) player.apply(NameFormula{name});
        await(player, "Its mean is");
        player.click("Save and use");
    };
    const std::vector<SavedFormula>& saved = player.session.play().settings().formulas;
    save("sum(dx)", "Mine");
    save("sum(dy)", "");
    EXPECT_EQ(saved.size(), 2U);
    save("sum(dx + dy)", "Mine");
    await(player, "Another formula is called");
    save("sum(dx + dy)", std::string(25, 'a'));
    await(player, "at most 24 letters");
    player.click("Edit Mine");
    player.apply(TypeFormula{"sum(2 * dx)"});
    await(player, "Its mean is");
    player.click("Save and use");
    ASSERT_EQ(saved.size(), 2U);
    EXPECT_EQ(saved.front().heuristic->id, "sum(2 * dx)");

    open_tool(player, "formula");
    player.click("Edit Mine");
    player.click("Close");
    save("sum(3 * dx)", "");
    EXPECT_EQ(saved.size(), 3U);
}

TEST(Classroom, AFormulaIsNotSavedBeforeItsAuditEnds) {
    Player player(board_of(in_play));
    write_formula(player, "sum(dx)");
    await(player, "Its mean is");
    player.apply(command::classroom::TypeFormula{"1 / (manhattan - 22)^2"});
    player.build_frame();
    player.key(SDLK_RETURN);
    await(player, "The heuristic fails");
    EXPECT_TRUE(player.session.play().settings().formulas.empty());
}

}  // namespace
}  // namespace tilewise
