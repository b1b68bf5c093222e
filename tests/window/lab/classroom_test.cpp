#include <gmock/gmock.h>

#include "tests/window/sights.h"

namespace tilewise {
namespace {

constexpr const char* in_play = "1 2 3/4 5 6/7 0 8";
constexpr const char* classic = "#board=283164705&goal=spiral&strategy=astar&heuristic=manhattan";
constexpr const char* wrong_log = "283164705\n283104765\n283140765";

void await(Player& player, std::string_view words) {
    player.until([&] { return player.shows(words); });
}

void open_tool(Player& player, const std::string& screen) {
    player.apply(command::OpenLink{classic + ("&screen=" + screen)});
    player.settle();
}

void write_formula(Player& player, const std::string& formula) {
    open_tool(player, "lab");
    player.click("Tools");
    player.click("Write a heuristic");
    player.click("Formula");
    player.type(formula);
}

void paste(Player& player, const std::string& text) {
    player.host().set_clipboard_text(text);
    player.apply(command::Paste{});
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
}

TEST(Classroom, ASavedFormulaHasARowBesideTheBoardUnderItsOwnName) {
    Player player(board_of(in_play));
    write_formula(player, "sum(dx) * 7");
    player.click("Name");
    player.type("100%s ##x");
    player.click("Save and use");
    player.click("Play");
    await(player, "100%s ##x");
    EXPECT_EQ(player.session.lab().method().heuristic->label, "100%s ##x");
}

TEST(Classroom, AFormulaReplacesAnotherOnlyWhenThatIsBeingEdited) {
    using namespace command::classroom;
    Player player(board_of(in_play));
    const auto save = [&](const std::string& formula, const std::string& name) {
        open_tool(player, "formula");
        player.apply(TypeFormula{formula});
        if (!name.empty()) player.apply(NameFormula{name});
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
    player.click("Save and use");
    ASSERT_EQ(saved.size(), 2U);
    EXPECT_EQ(saved.front().heuristic->id, "sum(2 * dx)");

    open_tool(player, "formula");
    player.click("Edit Mine");
    player.click("Close");
    save("sum(3 * dx)", "");
    EXPECT_EQ(saved.size(), 3U);
}

TEST(Classroom, TheHomeworkBoxTakesALogOfAnyLength) {
    for (const std::size_t padding : {20'000, 300'000}) {
        Player player(board_of(in_play));
        open_tool(player, "homework");
        const std::string log = "283164705" + std::string(padding, '\n') + "283104765\n283140765";
        player.host().set_clipboard_text(log);
        player.click("Log");
        player.key(SDLK_v, KMOD_LCTRL);
        await(player, "Step 3 took a board with f = 7");

        if (player.find("Log") != nullptr) {
            player.app().request(
                {ui::ControlRequest::Kind::type, player.find("Log")->id, log.substr(0, log.size() - 10)});
        } else {
            player.type("x");
            EXPECT_EQ(player.session.get<LabModel>().homework().text(), log);
            player.click("Clear");
        }
        player.until([&] { return !player.shows("Step 3") && !player.shows("Checking"); });
    }
}

TEST(Classroom, AWrongLogIsMarkedAndShownInTheTree) {
    Player player(board_of(in_play));
    open_tool(player, "homework");
    paste(player, wrong_log);
    await(player, "Step 3 took a board with f = 7");
    player.until([&] { return player.session.lab().stage() == Lab::Stage::recorded; });
    player.click("See it in the tree");
    EXPECT_EQ(player.session.lab().counts().examined, 3U);
    EXPECT_NE(player.session.lab().picked(), no_node);
}

TEST(Classroom, WorksheetsAreSaved) {
    Player player(board_of(in_play));
    open_tool(player, "worksheets");
    await(player, "Ready: 30 different exercises");
    player.click("Save the sheets");
    await(player, "Saved as");
    EXPECT_THAT(read_file(player.folder.path() / "sheets.html"), testing::HasSubstr("Exercise 30"));
}

TEST(Classroom, TwoSearchesStepTogetherOnAProjector) {
    Player player(board_of(in_play));
    player.apply(command::OpenLink{"#screen=side-by-side&projector"});
    const SideBySide& sides = player.session.side_by_side();
    player.until([&] { return sides.side(0).moment() != nullptr && sides.side(1).moment() != nullptr; });
    for (const SDL_Keycode key : {SDLK_PAGEDOWN, SDLK_PAGEDOWN, SDLK_PAGEDOWN, SDLK_PAGEUP}) player.key(key);
    EXPECT_EQ(sides.side(0).counts().examined, 2U);
    EXPECT_EQ(sides.side(1).counts().examined, 2U);
    EXPECT_EQ(player.find("Records"), nullptr);
    player.key(SDLK_END);
    await(player, "A*: 9 moves");
    await(player, "Greedy: 11 moves");
}

TEST(Classroom, TheLabOffersTheGoalsThatABoardReaches) {
    Player player(board_of(in_play));
    player.apply(command::OpenLink{"#screen=lab&board=724506831&goal=spiral"});
    player.click("Use blank-first goal");
    player.until([&] { return player.session.lab().last_step().has_value(); });
    player.click("End");
    EXPECT_EQ(player.session.lab().report()->result.length(), 26);
}

TEST(Classroom, APastedStartKeepsItsGoalAndTwoPlainBoardsAsk) {
    Player player(board_of(in_play));
    paste(player, "Goal: 123804765\nStart: 283164705");
    player.until([&] { return player.session.play().game().goal() == spiral_goal({3, 3}); });
    paste(player, "1 2/0 3\n2 0/1 3");
    player.until([&] { return player.session.dialogs().top() != nullptr; });
    player.click("A start and its goal");
    EXPECT_EQ(player.session.play().game().goal(), board_of("2 0/1 3"));
}

TEST(Classroom, ATreeIsSavedAsAPicture) {
    Player player(board_of(in_play));
    open_tool(player, "lab&step=3");
    player.until([&] { return player.find("Export…") != nullptr; });
    player.click("Export…");
    player.click("PNG");
    await(player, "Saved as");
    EXPECT_THAT(read_file(player.folder.path() / "tree.png"), testing::StartsWith("\x89PNG"));
}

Sight tool_sight(const std::string& name, const std::string& screen, const std::string& words,
                 const Command& then) {
    return sight_of("classroom_" + name, in_play, [=](Player& player) {
        player.set_text_size(TextSize::normal);
        open_tool(player, screen);
        player.apply(then);
        await(player, words);
    });
}

}  // namespace

std::vector<Sight> classroom_sights() {
    using command::classroom::TypeFormula;
    const MethodChoice choice{MethodOwner::lab, method_of("astar"), {3, 3}};
    return {tool_sight("tools", "lab", "Projector", command::OpenDialog{dialog::LabTools{}}),
            tool_sight("conventions", "lab", "Ties", command::OpenDialog{dialog::Options{choice}}),
            tool_sight("audit", "formula", "Not admissible", TypeFormula{"sum_all(dx + dy)"}),
            tool_sight("bad_formula", "formula", "inside", TypeFormula{"max(manhattan, 2 * dx) + misplaced"}),
            tool_sight("homework", "homework", "Step 3", command::TakeText{wrong_log}),
            tool_sight("worksheets", "worksheets", "Ready", command::lab::Pause{}),
            tool_sight("sides", "side-by-side", "#3", command::lab::GoTo{4}),
            tool_sight("projector", "lab&projector", "#3", command::lab::GoTo{4}),
            tool_sight("projected_sides", "side-by-side&projector", "#3", command::lab::GoTo{4})};
}

}  // namespace tilewise
