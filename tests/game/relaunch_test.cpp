#include <gmock/gmock.h>

#include "game/model/links/link.h"
#include "solver/puzzle/scramble.h"
#include "tests/game/save_folder.h"

namespace tilewise {
namespace {

class Relaunch : public SaveFolder {
protected:
    void apply(const Command& command) {
        sitting_->session.apply(command);
        sitting_->settle();
    }
    void open(const std::string& link) { apply(command::OpenLink{link}); }
    void slide_any() { apply(command::Slide{sitting_->game().board().legal_moves().front()}); }
    void relaunch() { sitting_.emplace(folder()); }

    const TestSession& session() const { return sitting_->session; }
    const Play& play() const { return session().play(); }

    std::optional<Sitting> sitting_{folder()};
};

TEST_F(Relaunch, KeepsEveryUnfinishedGameInOrder) {
    constexpr int games = 40;
    std::vector<Board> starts;
    for (int game = 0; game <= games; ++game) {
        apply(command::NewGame{Deal{.size = {4, 4}}});
        slide_any();
        starts.insert(starts.begin(), sitting_->game().puzzle().start);
    }
    relaunch();
    ASSERT_EQ(std::ssize(play().left_games()), games);
    for (int left = 0; left < games; ++left)
        EXPECT_EQ(play().left_games()[left].puzzle.start, starts[left + 1]);
}

TEST_F(Relaunch, ComesBackToEveryScreenAsItWasLeft) {
    for (const std::string link :
         {"#screen=learn", "#screen=learn&lesson=solving-1-sliding&step=2", "#screen=records",
          "#board=8,6,7/2,5,4/"
          "3,0,1&goal=standard&screen=lab&strategy=astar&heuristic=manhattan&step=7&projector",
          "#board=1,2,3/4,5,6/0,7,8&goal=standard&screen=side-by-side&strategies=bfs,dfs&step=2",
          "#board=1,2,3/4,5,6/0,7,8&goal=standard&screen=homework&strategy=bfs",
          "#board=2,8,3/1,6,4/7,0,5&goal=spiral&screen=compare&strategies=bfs,beam:nilsson&beam-width=3",
          "#screen=experiment&size=3x3&count=5&up-to=12&seed=9&strategies=astar:manhattan",
          "#board=1,2,3/4,5,6/0,7,8&goal=standard&screen=review&moves=UDR2&step=3",
          "#board=1,2,3/4,5,6/0,7,8&goal=standard"}) {
        open(link);
        relaunch();
        EXPECT_EQ(session().link(), link);
    }
}

TEST_F(Relaunch, KeepsLimitsAndSettingsOfScreensThatAreNotOnShow) {
    open("#screen=compare");
    Method limits = session().comparisons().race().lineup().options;
    limits.time_limit = 180;
    limits.memory_limit_mb = 16;
    apply(command::ChooseMethod{MethodOwner::race, limits});
    EXPECT_THAT(session().link(), testing::Not(testing::HasSubstr("limit")));
    apply(command::compare::ShowPart{ComparePart::heat_map});
    const WorksheetPlan plan{7, {3, 5}, 99, true, GoalChoice(named_goals[1])};
    open("#screen=worksheets");
    apply(command::classroom::PlanWorksheets{plan});
    apply(command::CloseDialog{});
    apply(command::ChooseMethod{MethodOwner::lab, method_of("bfs")});
    apply(command::classroom::TypeFormula{"sum(dx"});
    apply(command::classroom::TypeLog{"283164705"});
    apply(command::ShowScreen{"play"});

    relaunch();
    const auto& lab = session().get<LabModel>();
    EXPECT_EQ(session().comparisons().race().lineup().options, limits);
    EXPECT_EQ(session().comparisons().part(), ComparePart::heat_map);
    EXPECT_EQ(lab.worksheets().plan(), plan);
    EXPECT_EQ(lab.lab().method().strategy->id, "bfs");
    EXPECT_EQ(lab.formula_editor().text(), "sum(dx");
    open("#screen=homework");
    EXPECT_EQ(lab.homework().text(), "283164705");

    relaunch();
    open("#screen=homework&board=1,2,3/4,5,6/0,7,8");
    EXPECT_EQ(session().lab().puzzle().start, board_of("1 2 3/4 5 6/0 7 8"))
        << "the old log leaves the Lab alone";
}

TEST_F(Relaunch, KeepsADraftApartFromTheLabsOwnFormula) {
    open("#screen=formula&heuristic=sum(dx)");
    for (const char* const draft : {"max(manh", "sum(dy)"}) {
        apply(command::classroom::TypeFormula{draft});
        relaunch();
        EXPECT_EQ(session().formula_editor().text(), draft);
        EXPECT_EQ(session().lab().method().heuristic->id, "sum(dx)");
    }
}

TEST_F(Relaunch, KeepsTheFormulasOfTwoCopies) {
    {
        Sitting other(folder());
        for (const auto& [sitting, text] : {std::pair(&other, "sum(dx)"), std::pair(&*sitting_, "sum(dy)")}) {
            sitting->session.apply(command::classroom::TypeFormula{text});
            sitting->session.apply(command::classroom::SaveFormula{{MethodOwner::play, {}, {3, 3}}});
        }
    }
    relaunch();
    EXPECT_EQ(play().settings().formulas.size(), 2U);
}

TEST_F(Relaunch, KeepsALessonsPlaceAtAStepThatTakesOverItsBoard) {
    open("#screen=learn");
    const std::vector<Lesson> lessons = session().course().shelf()->lessons;
    int tried = 0;
    for (const Lesson& lesson : lessons) {
        for (int step = 1; step < std::ssize(lesson.steps); ++step) {
            const LessonStep& before = lesson.steps[step - 1];
            if (!lesson.steps[step].is_same_board || before.task != Task::number) continue;
            apply(command::ShowScreen{"learn"});
            apply(command::learn::Begin{lesson.id, step - 1});
            if (session().course().step_number() != step - 1) continue;
            const Exercise exercise = session().course().attempt()->exercise();
            for (const char digit : std::to_string(exercise.answer))
                apply(command::learn::Press{KeypadKey::of_digit(digit)});
            apply(command::learn::Press{{KeypadKey::Kind::enter}});
            apply(command::learn::GoOn{});
            relaunch();
            EXPECT_EQ(session().course().step_number(), step) << lesson.id;
            EXPECT_EQ(session().course().attempt()->exercise().board, exercise.board);
            ++tried;
        }
    }
    EXPECT_GT(tried, 0);
}

TEST_F(Relaunch, WhatALinkSetsLastsForItsOwnPuzzle) {
    apply(command::SetMethod{method_of("greedy")});
    apply(command::UsePicture{"reef"});
    apply(command::NewGame{Deal{.size = {3, 4}, .shuffle = Shuffle::medium}});
    const PreferenceTexts own = found().preferences;
    const Deal deal = play().deal();

    open("#size=5x5&seed=1&goal=spiral&picture=owl&strategy=weighted-astar&weight=3&heuristic=1/0");
    slide_any();
    const auto expect_lent = [&] {
        EXPECT_EQ(play().settings().picture, "owl");
        EXPECT_EQ(play().advisor().method().heuristic->id, "1/0");
        EXPECT_EQ(play().advisor().method().parameters.weight, 3);
    };
    expect_lent();
    relaunch();
    expect_lent();
    apply(command::NewGame{});
    EXPECT_EQ(play().deal(), deal);
    EXPECT_EQ(play().settings().picture, "reef");
    EXPECT_EQ(play().advisor().method().strategy->id, "greedy");
    apply(command::TakeBack{});
    expect_lent();
    EXPECT_EQ(found().preferences, own);

    apply(command::UsePicture{"city"});
    relaunch();
    EXPECT_EQ(play().settings().picture, "city");
    EXPECT_EQ(found().preferences.at("picture"), "city");
    EXPECT_EQ(found().preferences.at("strategy"), "greedy");
}

TEST_F(Relaunch, WhatALinkSetsLastsForItsOwnSearch) {
    apply(command::ShowScreen{"lab"});
    apply(command::ChooseMethod{MethodOwner::lab, method_of("greedy")});
    open("#screen=homework&strategy=bfs");
    apply(command::CloseDialog{});
    apply(command::UsePuzzle{Sitting::puzzle_of("1 2 3/4 5 6/0 7 8")});
    apply(command::lab::StepBy{2});
    relaunch();
    EXPECT_EQ(session().lab().method().strategy->id, "bfs");
    apply(command::lab::StepBy{1});
    apply(command::ShowScreen{"play"});
    relaunch();
    EXPECT_EQ(session().lab().method().strategy->id, "greedy");
}

TEST_F(Relaunch, ChosenConventionsComeBackWithTheBoardAfterALinks) {
    apply(command::ShowScreen{"lab"});
    Method own = session().lab().method();
    own.parameters.ties = Ties::older;
    apply(command::ChooseMethod{MethodOwner::lab, own});
    open("#screen=lab&strategy=astar&order=LRUD");
    Method changed = session().lab().method();
    changed.strategy = find_strategy("greedy");
    apply(command::ChooseMethod{MethodOwner::lab, changed});
    relaunch();
    EXPECT_EQ(session().lab().method().parameters, changed.parameters);
    apply(command::UsePuzzle{Sitting::puzzle_of("1 2 3/4 5 6/0 7 8")});
    EXPECT_EQ(session().lab().method().parameters, own.parameters);
}

TEST_F(Relaunch, AStepThatTakesOverABoardCanBeGoneToAtOnce) {
    open("#screen=learn&lesson=search-8-relaxing&step=3");
    relaunch();
    EXPECT_EQ(session().course().step_number(), 2);
    EXPECT_NE(session().course().attempt(), nullptr);
}

TEST_F(Relaunch, AnyoneWhoBeganEarlierKeepsTheDefaultsThatTheyHad) {
    EXPECT_TRUE(play().settings().offers_welcome && play().settings().few_estimates);
    EXPECT_EQ(play().deal().shuffle, Shuffle::easy);
    sitting_.reset();
    load_version_1();
    run_sql(
        "DELETE FROM preferences WHERE name = 'shuffle'; REPLACE INTO preferences VALUES ('time-limit', "
        "'0')");
    relaunch();
    EXPECT_FALSE(play().settings().offers_welcome || play().settings().few_estimates);
    EXPECT_EQ(play().deal().shuffle, Shuffle::uniform);
    EXPECT_EQ(play().advisor().method().time_limit, std::nullopt);
}

}  // namespace
}  // namespace tilewise
