#include <gtest/gtest.h>

#include "solver/puzzle/notation.h"
#include "tests/window/player.h"

namespace tilewise {
namespace {

class Input : public testing::Test {
protected:
    /// The middle of a cell of a 3×3.
    static SDL_Point at(int column, int row) { return {140 + 210 * column, 180 + 210 * row}; }
    std::string played() const { return to_text(player_.session.play().game().played()); }

    Player player_{board_of("8 6 7/2 5 4/0 1 3")};
};

TEST_F(Input, ATapOrADragSlidesARunAndADragTakenBackDoesNot) {
    player_.tap(at(2, 2));
    EXPECT_EQ(played(), "RR");
    player_.stroke({at(2, 0), at(2, 1), at(2, 0)});
    EXPECT_EQ(played(), "RR");
    player_.stroke({at(2, 0), at(2, 1)});
    EXPECT_EQ(played(), "RRUU");
}

TEST_F(Input, ASwipeAnywhereSlidesTheTileThatCanGoThatWay) {
    player_.stroke({at(2, 0), at(1, 0)});
    player_.stroke({at(0, 0), at(0, 1)});
    EXPECT_EQ(played(), "RU");
}

TEST_F(Input, ARestingPalmNeitherSlidesNorBlocks) {
    player_.finger(SDL_FINGERDOWN, at(0, 0), 7);
    player_.tap(at(1, 2));
    player_.finger(SDL_FINGERMOTION, at(0, 1), 7);
    player_.finger(SDL_FINGERUP, at(0, 1), 7);
    EXPECT_EQ(played(), "R");
    player_.finger(SDL_FINGERDOWN, {60, 752}, 7);  // on New
    player_.tap({280, 752});                       // Undo
    EXPECT_EQ(played(), "");
}

TEST_F(Input, HoveringSlidesOnlyWhenChosen) {
    player_.point(at(1, 2));
    EXPECT_EQ(played(), "");
    player_.session.apply(command::SetSettings{{.hover_slides = true}});
    for (const SDL_Point point : {at(0, 2), at(1, 2), at(1, 2), at(1, 1), at(2, 1)}) player_.point(point);
    EXPECT_EQ(played(), "RUR");
}

TEST_F(Input, APadSlidesUndoesPausesAndWorksTheButtons) {
    player_.pad(SDL_CONTROLLER_BUTTON_DPAD_LEFT);
    for (const Sint16 lean : std::initializer_list<Sint16>{25'000, 20'000, 30'000, 0, 32'000})
        player_.send(
            {.caxis = {.type = SDL_CONTROLLERAXISMOTION, .axis = SDL_CONTROLLER_AXIS_LEFTY, .value = lean}});
    player_.settle();
    EXPECT_EQ(played(), "RUU");
    player_.pad(SDL_CONTROLLER_BUTTON_LEFTSHOULDER);
    EXPECT_EQ(played(), "RU");
    player_.pad(SDL_CONTROLLER_BUTTON_START);
    EXPECT_TRUE(player_.session.play().is_paused());

    player_.key(SDLK_5, KMOD_LCTRL);
    player_.pad(SDL_CONTROLLER_BUTTON_Y);
    for (const auto button : {SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_A}) player_.pad(button);
    EXPECT_NE(player_.session.screen(), ScreenId::records);
}

TEST_F(Input, MinimisingPauses) {
    player_.key(SDLK_LEFT);
    player_.send({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_MINIMIZED}});
    player_.settle();
    EXPECT_TRUE(player_.session.play().is_paused());
}

TEST_F(Input, APauseHidesTheCoachsMoveUntilItEnds) {
    const Play& play = player_.session.play();
    player_.key(SDLK_n);
    player_.key(SDLK_h, KMOD_LSHIFT);
    player_.key(SDLK_h);
    const std::optional<Move> shown = play.hint();
    ASSERT_TRUE(shown);
    player_.key(SDLK_p);
    EXPECT_FALSE(play.hint());
    player_.key(SDLK_p);
    EXPECT_EQ(play.hint(), shown);
}

TEST_F(Input, ADroppedBoardOpens) {
    player_.drop(player_.folder.write("board.txt", "4 1 2\n5 0 3\n"));
    EXPECT_TRUE(eventually([&] {
        player_.settle();
        return player_.session.play().game().board() == board_of("4 1 2/5 0 3");
    }));
}

TEST_F(Input, AccentedLettersAreRasterisedWhenFirstShown) {
    const auto has = [](ImWchar letter) {
        return ImGui::GetIO().FontDefault->FindGlyphNoFallback(letter) != nullptr;
    };
    EXPECT_TRUE(has(u'×'));
    EXPECT_FALSE(has(u'ł'));
    player_.drop(player_.folder.write("układ.txt", "1 1 1\n"));
    EXPECT_TRUE(eventually([&] {
        player_.settle();
        return has(u'ł') && has(u'é') && has(u'×');
    }));
}

}  // namespace
}  // namespace tilewise
