#include <gmock/gmock.h>

#include "tests/game/own_puzzle.h"

namespace tilewise {
namespace {

/// A backup of a picture puzzle at its second slide, and another device to restore it on.
struct OwnPuzzleBackup : OwnPuzzle {
    OwnPuzzleBackup() {
        drop_picture();
        apply(mine::SetFraming{{3, 3}, false});
        pictures.will_see(own_board);
        drop_picture();
        apply(mine::Solve{});
        apply(mine::Step{2});
        launch();
        apply(command::SaveBackup{});
        apply_there(command::ShowScreen{"my-puzzle"});
    }

    void apply_there(const Command& command) {
        other.session.apply(command);
        other.settle();
        other.wait(2);
        other.settle();
    }
    std::string restore() {
        apply_there(command::OpenFile{folder.path() / "out/tilewise-backup-2026-12-26.db"});
        return other.told();
    }
    const MyPuzzle& there() const { return other.session.my_puzzle(); }
    void expect_it_there() const {
        ASSERT_NE(there().pieces(), nullptr);
        EXPECT_EQ(there().pieces()->rgba, model().pieces()->rgba);
        EXPECT_EQ(there().route()->position(), 2);
        EXPECT_FALSE(std::filesystem::exists(elsewhere.path() / "pictures"));
    }

    ScratchFolder elsewhere;
    Sitting other{elsewhere.path(), "", true, pictures.reader()};
};

TEST_F(OwnPuzzleBackup, ComesWithItsPiecesOnce) {
    EXPECT_EQ(restore(), "Restored My puzzle.\n");
    expect_it_there();
    EXPECT_EQ(restore(), "The backup holds nothing new.\n");
}

TEST_F(OwnPuzzleBackup, SetsAStrayTapAside) {
    apply_there(mine::Put{5});
    restore();
    expect_it_there();
    apply_there(mine::BringBack{});
    EXPECT_EQ(there().draft().cells().front(), 5);
}

TEST_F(OwnPuzzleBackup, WaitsBehindAPuzzleThatIsBeingFollowed) {
    apply_there(command::TakeText{"8 6 7/2 5 4/3 0 1"});
    apply_there(mine::Solve{});
    EXPECT_EQ(restore(), "Restored My puzzle.\n");
    EXPECT_EQ(there().route()->start(), board_of("8 6 7/2 5 4/3 0 1"));
    apply_there(mine::BringBack{});
    expect_it_there();
}

TEST_F(OwnPuzzleBackup, TheFurtherStepOfOnePuzzleCounts) {
    restore();
    apply_there(mine::Step{-1});
    restore();
    expect_it_there();
    EXPECT_FALSE(there().can_bring_back());
    apply_there(mine::Step{1});
    EXPECT_EQ(restore(), "The backup holds nothing new.\n");
    EXPECT_EQ(there().route()->position(), 3);
}

TEST_F(OwnPuzzleBackup, DoesNotUndoANewRoute) {
    restore();
    apply_there(mine::ChooseWay{Way::coach});
    EXPECT_EQ(restore(), "The backup holds nothing new.\n");
    EXPECT_EQ(there().route()->way(), Way::coach);
}

TEST_F(OwnPuzzleBackup, BringsItsLastPuzzleToo) {
    apply(mine::StartAgain{});
    launch();
    std::filesystem::remove_all(folder.path() / "out");
    apply(command::SaveBackup{});
    apply_there(mine::Put{5});
    restore();
    apply(mine::BringBack{});
    expect_it_there();
}

TEST_F(OwnPuzzleBackup, DisplacesNoOrderingAndNoSolutionUnderWay) {
    apply_there(command::TakeText{"8 6 7/2 5 4/3 0 1"});
    apply_there(mine::Solve{});
    apply_there(mine::StartAgain{});
    pictures.next = failure("no puzzle was found");
    apply_there(command::OpenFile{folder.path() / "photo.jpg"});
    apply_there(mine::SetFraming{{3, 3}, false});
    apply_there(mine::ArrangePieces{});
    for (const int cell : {8, 0, 1}) apply_there(mine::TapCell{cell});
    restore();
    ASSERT_EQ(there().page(), OwnPage::arrange);
    apply_there(mine::BringBack{});
    EXPECT_EQ(there().route()->start(), board_of("8 6 7/2 5 4/3 0 1"));
}

}  // namespace
}  // namespace tilewise
