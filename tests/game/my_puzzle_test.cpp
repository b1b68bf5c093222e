#include <gmock/gmock.h>

#include "tests/game/own_puzzle.h"

namespace tilewise {
namespace {

TEST_F(OwnPuzzle, ThePlaceSurvivesALaunchAndTouchesNeitherPlayNorRecords) {
    const Board in_play = sitting->game().board();
    follow(own_board);
    apply(mine::Step{2});
    const Board reached = model().route()->board();
    launch();
    ASSERT_EQ(sitting->session.screen(), "my-puzzle");
    ASSERT_EQ(model().page(), OwnPage::follow);
    EXPECT_EQ(model().route()->position(), 2);
    EXPECT_EQ(model().route()->board(), reached);
    apply(mine::Seek{1000});
    EXPECT_EQ(model().draft().board(), standard_goal({3, 3}));
    EXPECT_EQ(sitting->game().board(), in_play);
    EXPECT_TRUE(sitting->store->read_games(std::nullopt).value().empty());
}

TEST_F(OwnPuzzle, AHalfEnteredBoardSurvivesALaunch) {
    apply(mine::Put{5});
    apply(mine::TapCell{7});
    apply(mine::Put{0});
    const std::vector<int> cells = model().draft().cells();
    launch();
    EXPECT_EQ(model().draft().cells(), cells);
}

TEST_F(OwnPuzzle, ADamagedPlaceIsPassedOver) {
    follow(own_board);
    const std::string sound = to_saved_text({model().draft(), *model().route(), true}, "");
    ASSERT_TRUE(progress_from(sound));
    for (std::size_t at = 0; at < sound.size(); ++at) {
        for (const char letter : {'9', 'U', '-', '"'}) {
            const auto read = progress_from(std::string(sound).replace(at, 1, 1, letter));
            EXPECT_TRUE(!read || !read->first.is_following || read->first.draft.board());
        }
    }
}

TEST_F(OwnPuzzle, MendingCarriesOnFromWhereTheBoardIs) {
    follow(own_board);
    const Route first = *model().route();
    apply(mine::Step{3});
    apply(mine::Mend{});
    pictures.will_see(to_text(first.start().after(first.slides()[0].moves())));
    drop_picture();
    apply(mine::Solve{});
    EXPECT_EQ(model().route()->position(), 1);

    apply(mine::Mend{});
    for (const int cell : {0, 1, 1, 2}) apply(mine::TapCell{cell});
    const Board mended = model().draft().board().value();
    apply(mine::Solve{});
    EXPECT_EQ(model().route()->board(), mended);
    EXPECT_EQ(model().route()->end(), standard_goal({3, 3}));
}

TEST_F(OwnPuzzle, TheCoachTakesOverFromThePresentSlide) {
    follow("8 6 7/2 5 4/3 0 1");
    apply(mine::Step{1});
    const Board reached = model().route()->board();
    apply(mine::ChooseWay{Way::coach});
    EXPECT_EQ(model().route()->start(), reached);
    EXPECT_EQ(model().stage_words().part, "Row 1");
    apply(mine::ChooseWay{Way::shortest});
    EXPECT_EQ(model().route()->position(), 1);
}

TEST_F(OwnPuzzle, ItPlaysOnlyWhenAskedAndStopsForWhoeverGoesBack) {
    follow("8 6 7/2 5 4/3 0 1");
    sitting->session.update(60);
    EXPECT_EQ(model().route()->position(), 0);
    apply(mine::SetPace{2});
    apply(mine::TogglePlaying{});
    for (int tick = 0; tick < 50; ++tick) sitting->session.update(0.1);
    EXPECT_EQ(model().route()->position(), 2);
    apply(mine::Step{-1});
    EXPECT_FALSE(model().is_playing());
}

TEST_F(OwnPuzzle, WhatWasEnteredOutlivesABadPictureAndAFreshStart) {
    apply(mine::Put{5});
    const Draft entered = model().draft();
    drop_picture(10);
    EXPECT_THAT(model().refusal(), testing::StartsWith("photo.jpg: it is cut short"));
    drop_picture();
    EXPECT_EQ(model().page(), OwnPage::frame);
    EXPECT_EQ(model().framing_reason(), "No puzzle was found.");
    apply(command::GoBack{});
    EXPECT_EQ(model().draft(), entered);
    apply(mine::StartAgain{});
    apply(mine::Resize{{5, 5}});
    apply(mine::BringBack{});
    EXPECT_EQ(model().draft(), entered);
    EXPECT_EQ(pictures_kept(), 0);
}

TEST_F(OwnPuzzle, CornersAndSizeGoToTheScannerAndCannotCross) {
    drop_picture();
    apply(mine::MoveCorner{0, {0.1F, -3}});
    apply(mine::MoveCorner{1, {0, 1}});
    apply(mine::SetFraming{{3, 3}, true});
    pictures.will_see(own_board, {3, 4});
    apply(mine::ReadFramed{});
    EXPECT_EQ(pictures.hints.size, (Size{3, 3}));
    EXPECT_EQ(pictures.hints.corners.value()[0], (Spot{0.1F, 0}));
    EXPECT_EQ(pictures.hints.corners.value()[1], Photo().corners[1]);
    EXPECT_EQ(model().page(), OwnPage::check);
    EXPECT_THAT(model().unsure(), testing::ElementsAre(3, 4));
    EXPECT_EQ(pictures_kept(), 0);
}

TEST_F(OwnPuzzle, APicturePuzzleKeepsItsImageUntilAnotherPuzzleComes) {
    drop_picture();
    apply(mine::SetFraming{{3, 3}, false});
    pictures.will_see(own_board);
    drop_picture();
    EXPECT_TRUE(pictures.hints.finished);
    apply(mine::Solve{});
    launch();
    EXPECT_NE(model().pieces(), nullptr);
    EXPECT_EQ(pictures_kept(), 1);
    apply(mine::StartAgain{});
    EXPECT_FALSE(model().is_picture());
    launch();
    apply(mine::BringBack{});
    EXPECT_NE(model().pieces(), nullptr);
    follow(own_board);
    EXPECT_EQ(pictures_kept(), 0);
}

TEST_F(OwnPuzzle, AnAbandonedOrderingDoesNotDisplaceASolutionUnderWay) {
    follow(own_board);
    apply(mine::Step{2});
    apply(mine::StartAgain{});
    drop_picture();
    apply(mine::SetFraming{{3, 3}, false});
    apply(mine::ArrangePieces{});
    for (const int cell : {8, 0, 1}) apply(mine::TapCell{cell});
    apply(mine::StartAgain{});
    apply(mine::BringBack{});
    ASSERT_EQ(model().page(), OwnPage::follow);
    EXPECT_EQ(model().route()->position(), 2);
}

TEST_F(OwnPuzzle, ASolutionUnderWayIsKeptUntilAnotherPuzzleIsConfirmed) {
    follow(own_board);
    apply(mine::Step{2});
    apply(mine::StartAgain{});
    apply(mine::Put{5});
    apply(mine::Resize{{5, 5}});
    launch();
    apply(mine::BringBack{});
    ASSERT_EQ(model().page(), OwnPage::follow);
    EXPECT_EQ(model().route()->position(), 2);
    follow("1 2 3/4 5 6/0 7 8");
    EXPECT_FALSE(model().can_bring_back());
}

TEST_F(OwnPuzzle, ANewPuzzleHasTheUsualGoal) {
    for (const bool starts_again : {true, false}) {
        apply(command::TakeText{own_board});
        apply(mine::SetGoal{goal_with_gap_at({3, 3}, 0)});
        apply(mine::Solve{});
        apply(mine::Seek{1000});
        if (starts_again) apply(mine::StartAgain{});
        pictures.will_see(own_board);
        drop_picture();
        EXPECT_EQ(model().draft().goal(), standard_goal({3, 3}));
    }
    apply(mine::SetGoal{board_of("1 2 3/8 0 4/7 6 5")});
    EXPECT_TRUE(model().doubts_the_goal());
}

TEST_F(OwnPuzzle, TheOrderingOfPiecesOutlivesGoingBackAndALaunch) {
    drop_picture();
    apply(mine::SetFraming{{3, 3}, false});
    apply(mine::ArrangePieces{});
    for (const int cell : {8, 0, 1}) apply(mine::TapCell{cell});
    const Board order = board_of("2 1 3/4 5 6/7 8 0");
    apply(command::GoBack{});
    apply(mine::MoveCorner{0, {0.1F, 0.1F}});
    apply(mine::ArrangePieces{});
    EXPECT_EQ(model().arrangement().as_arranged(), order);
    launch();
    ASSERT_EQ(model().page(), OwnPage::arrange);
    EXPECT_EQ(model().arrangement().as_arranged(), order);
    EXPECT_EQ(pictures_kept(), 1);
}

TEST_F(OwnPuzzle, ATapOnAHalfOrderedPictureGoesOnWithTheOrdering) {
    drop_picture();
    apply(mine::SetFraming{{3, 3}, false});
    apply(mine::ArrangePieces{});
    for (const int cell : {8, 0, 1}) apply(mine::TapCell{cell});
    for (int page = 0; page < 2; ++page) apply(command::GoBack{});
    ASSERT_EQ(model().page(), OwnPage::check);
    apply(mine::TapCell{4});
    ASSERT_EQ(model().page(), OwnPage::arrange);
    EXPECT_EQ(model().arrangement().as_arranged(), board_of("2 1 3/4 5 6/7 8 0"));
}

TEST_F(OwnPuzzle, ThePickerOpensWhereTheLastPictureWasPicked) {
    apply(command::ChooseFile{FileKind::picture});
    apply(command::OpenFile{folder.path() / "holiday/photo.jpg"});
    apply(command::ChooseFile{FileKind::picture});
    EXPECT_EQ(sitting->session.dialogs().on_top<dialog::PickFile>()->folder, folder.path() / "holiday");
}

TEST_F(OwnPuzzle, ALinkBringsABoardToCheckButDoesNotLoseThePlaceInIt) {
    const command::OpenLink link{"#screen=my-puzzle&board=4,1,3/7,2,6/5,8,0"};
    apply(link);
    EXPECT_EQ(model().page(), OwnPage::check);
    apply(mine::Solve{});
    apply(mine::Step{2});
    apply(link);
    EXPECT_EQ(model().route()->position(), 2);
}

}  // namespace
}  // namespace tilewise
