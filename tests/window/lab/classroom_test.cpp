#include <gmock/gmock.h>

#include "tests/support/printed_logs.h"
#include "tests/window/lab/tools.h"
#include "tests/window/sights.h"

namespace tilewise {
namespace {

constexpr const char* wrong_log = "283164705\n283104765\n283140765";

void paste(Player& player, const std::string& text) {
    player.host().set_clipboard_text(text);
    player.apply(command::Paste{});
}

constexpr const char* winding = "1 2 3/6 4 8/0 5 7";

std::string log_with_a_mistake() {
    const Method counts_blank{.strategy = strategy_to_study(),
                              .heuristic = *read_heuristic("sum_all(dx + dy)")};
    return plain_log(examined_by(board_of(winding), standard_goal({3, 3}), counts_blank), true);
}

void hand_in(const ScratchFolder& folder) {
    std::string key = "Exercise,Board,Goal,Strategy,Conventions\n";
    int number = 0;
    for (const char* board : {"123405786", winding, "123456078"})
        key += fmt::format("{},{},123456780,A* with Manhattan,A move costs 1.\n", ++number, board);
    folder.write("key.csv", key);
    folder.write("ann.txt", "123405786\n123450786\n123456780\n");
    folder.write("bo.txt", log_with_a_mistake());
    folder.write("cy, who gave her file a very long name.txt", "It would not run.");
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
    player.click("See it in the tree");
    player.until([&] { return player.session.lab().stage() == Lab::Stage::recorded; });
    EXPECT_EQ(player.session.lab().counts().examined, 3U);
    EXPECT_NE(player.session.lab().picked(), no_node);
}

TEST(Classroom, ARightLogStaysRightWhateverBoardTheLabIsGiven) {
    Player player(board_of(in_play));
    open_tool(player, "homework");
    paste(player, "283164705\n283104765\n");
    await(player, "Right so far");
    player.click("Close");
    player.apply(command::UsePuzzle{{board_of("413726580"), standard_goal({3, 3})}});
    player.click("Tools");
    player.click("Check my homework");
    await(player, "Right so far");
    player.click("See it in the tree");
    EXPECT_EQ(player.session.lab().puzzle().goal, spiral_goal({3, 3}));
}

TEST(Classroom, MovesAloneArePlayedFromWhicheverBoardTheLabHas) {
    Player player(board_of(in_play));
    open_tool(player, "homework");
    paste(player, "Right Down");
    await(player, "does not reach the goal");
    player.click("Close");
    player.apply(command::UsePuzzle{{board_of("123405786"), standard_goal({3, 3})}});
    player.apply(command::OpenDialog{dialog::CheckHomework{}});
    await(player, "A legal solution of 2 moves");
    EXPECT_TRUE(player.shows("1 2 3/4 0 5/7 8 6"));
}

TEST(Classroom, AnOpenedLogIsShownAndCanBeCheckedWithItsOwnHeuristic) {
    Player player(board_of(in_play));
    const std::string log =
        plain_log(examined_by(board_of(winding), standard_goal({3, 3}), method_of("astar")), true);
    player.apply(command::OpenLink{"#screen=homework&goal=standard&heuristic=manhattan%2Bmisplaced"});
    player.apply(command::OpenFile{player.folder.write("mine.txt", log)});
    await(player, "Your h is Manhattan");
    EXPECT_TRUE(player.shows("mine.txt"));
    EXPECT_EQ(player.session.get<LabModel>().homework().text(), log);
    player.click("Check with Manhattan");
    await(player, "Right, in all");
}

TEST(Classroom, NoKeyIsChosenFromAmongSeveral) {
    Player player(board_of(in_play));
    const ScratchFolder handed_in;
    hand_in(handed_in);
    const std::string other = handed_in.write("key-2.csv",
                                              "Exercise,Board,Goal,Strategy,Conventions\n1,123456708,"
                                              "123456780,A* with Manhattan,A move costs 1.\n");
    player.drop(handed_in.path().string());
    await(player, "are different keys");
    player.apply(command::classroom::AddLogs{{other}});
    await(player, "Marked against key-2.csv.");
    EXPECT_EQ(diagnosis_text((*player.session.get<LabModel>().class_marking().marks())->logs.at(0).marking),
              "not in the key");
}

TEST(Classroom, WorksheetsHaveAGoalOfTheirOwn) {
    Player player(board_of(in_play));
    open_tool(player, "lab");
    player.apply(command::OpenDialog{dialog::MakeWorksheets{}});
    await(player, "with the standard goal");
    EXPECT_THAT(player.session.link(), testing::HasSubstr("goal=standard"));
    player.click("Blank first");
    await(player, "with the blank-first goal");
    EXPECT_EQ(player.session.lab().puzzle().goal, spiral_goal({3, 3}));
}

TEST(Classroom, AnotherGroupOfLinesCanBeChosen) {
    Player player(board_of(in_play));
    open_tool(player, "homework");
    paste(player,
          "pop 123405786\n  + 103425786\n  + 123485706\n  + 123450786\npop 123450786\n  + 120453786\n  + "
          "123456780\npop 123456780\n");
    await(player, "Right, in all 3 steps.");
    player.click(group_text(player.session.get<LabModel>().log_on_show()->marking.groups.at(1)));
    await(player, "Step 2 took a board with f = 4");
}

TEST(Classroom, ADroppedClassIsMarkedSortedAndSaved) {
    Player player(board_of(in_play));
    const ScratchFolder handed_in;
    hand_in(handed_in);
    player.send({.drop = {.type = SDL_DROPBEGIN}});
    for (const char* name : {"ann.txt", "bo.txt", "key.csv"}) player.drop((handed_in.path() / name).string());
    player.send({.drop = {.type = SDL_DROPCOMPLETE}});
    await(player, "Right: 1 of 2 logs.");
    EXPECT_TRUE(player.shows("These exercises have no log: 3."));
    player.drop(handed_in.path().string());
    await(player, "Right: 1 of 3 logs.");
    player.click("Verdict");
    player.click("Save CSV");
    await(player, "Saved as");
    EXPECT_THAT(read_file(player.folder.path() / "marks.csv"),
                testing::HasSubstr("Details\nbo.txt,2,Wrong,1,blank-counted,"));
    player.click("bo.txt");
    await(player, "Your h counts the blank");
    player.click("See it in the tree");
    EXPECT_EQ(player.session.lab().puzzle().start, board_of(winding));
    player.click("Back to the verdict");
    await(player, "Your h counts the blank");
    player.apply(command::GoBack{});
    await(player, "Right: 1 of 3 logs.");
}

TEST(Classroom, TwoStudentsFilesOfOneNameAreBothMarked) {
    Player player(board_of(in_play));
    const ScratchFolder ann;
    const ScratchFolder bo;
    const command::classroom::AddLogs anns{{ann.write("output.txt", "123405786\n123450786\n123456780\n")}};
    player.apply(anns);
    await(player, "Right: 1 of 1 log.");
    player.apply(anns);
    player.apply(command::classroom::AddLogs{{bo.write("output.txt", log_with_a_mistake())}});
    await(player, "Right: 1 of 2 logs.");
    EXPECT_TRUE(player.shows("output.txt (2)"));
}

TEST(Classroom, AWholeFolderCanBePicked) {
    Player player(board_of(in_play));
    hand_in(player.folder);
    open_tool(player, "class");
    player.click("Add files…");
    await(player, "ann.txt");
    player.click("Take this whole folder");
    await(player, "Right: 1 of");
    player.click("Clear");
    await(player, "Drop the class's logs here");
}

TEST(Classroom, SideBySideTakesTheLabsBoard) {
    Player player(board_of(in_play));
    open_tool(player, "lab&ties=older");
    player.click("Tools");
    player.click("Side by side");
    EXPECT_EQ(player.session.side_by_side().side(1).puzzle(), player.session.lab().puzzle());
    EXPECT_EQ(player.session.side_by_side().side(0).method(), player.session.lab().method());
    EXPECT_EQ(player.session.side_by_side().side(1).method().parameters.ties, Ties::older);
}

TEST(Classroom, AReportIsSavedAsAPageAndExplainsItsCounts) {
    Player player(board_of(in_play));
    open_tool(player, "lab&step=6");
    player.until([&] { return player.find("Report") != nullptr; });
    player.click("Report");
    EXPECT_EQ(player.find("SVG"), nullptr);
    player.until([&] { return player.session.get<LabModel>().paper() != nullptr; });
    player.click("Save");
    await(player, "Saved as");
    EXPECT_THAT(read_file(player.folder.path() / "report.html"), testing::HasSubstr("Step by step"));
    player.click("Other counts…");
    await(player, "All that left OPEN");
}

TEST(Classroom, WorksheetsRevealMistakesUnlessALinksSeedSaysOtherwise) {
    Player player(board_of(in_play));
    open_tool(player, "worksheets");
    EXPECT_THAT(player.session.link(), testing::HasSubstr("&revealing"));
    open_tool(player, "worksheets&seed=1");
    EXPECT_FALSE(player.session.get<LabModel>().worksheets().plan().is_revealing);
}

TEST(Classroom, WorksheetsAreSaved) {
    Player player(board_of(in_play));
    open_tool(player, "worksheets");
    await(player, "Ready: 30 different exercises");
    const Worksheets& worksheets = player.session.get<LabModel>().worksheets();
    const std::string name = worksheets.file(WorksheetFile::sheets).name;
    player.click("Save the sheets");
    await(player, "Saved as");
    EXPECT_THAT(read_file(player.folder.path() / name), testing::HasSubstr("Exercise 30"));
    ASSERT_THAT(name, testing::MatchesRegex("sheets-....\\.html"));
    EXPECT_EQ(worksheets.file(WorksheetFile::key).name, "key" + name.substr(name.find('-')));
    player.apply(command::classroom::PlanWorksheets{{.count = 2}});
    await(player, "Ready: 2 different exercises");
    EXPECT_NE(worksheets.file(WorksheetFile::sheets).name, name);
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

Sight class_sight(const std::string& name, const std::string& words, const Command& then) {
    return sight_of("classroom_" + name, in_play, [=](Player& player) {
        const ScratchFolder handed_in;
        hand_in(handed_in);
        player.drop(handed_in.path().string());
        await(player, "Right: 1 of 3 logs.");
        player.apply(then);
        await(player, words);
    });
}

Sight verdict_tree_sight() {
    return sight_of("classroom_in_the_tree", in_play, [](Player& player) {
        open_tool(player, "homework");
        paste(player, wrong_log);
        await(player, "Step 3");
        player.apply(command::classroom::ShowDifference{});
        player.until([&] { return player.session.lab().picked() != no_node; });
        await(player, "Back to the verdict");
    });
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
            tool_sight("diagnosis", "homework", "counts the blank", command::TakeText{log_with_a_mistake()}),
            verdict_tree_sight(),
            class_sight("class", "bo.txt", command::classroom::SortMarks{MarksOrder::verdict}),
            class_sight("one_of_class", "counts the blank", command::OpenDialog{dialog::OneOfClass{1}}),
            tool_sight("counts", "lab&step=6", "All that left OPEN",
                       command::OpenDialog{dialog::LabReport{true}}),
            tool_sight("worksheets", "worksheets", "Ready", command::lab::Pause{}),
            tool_sight("sides", "side-by-side", "#3", command::lab::GoTo{4}),
            tool_sight("projector", "lab&projector", "#3", command::lab::GoTo{4}),
            tool_sight("projected_sides", "side-by-side&projector", "#3", command::lab::GoTo{4})};
}

}  // namespace tilewise
