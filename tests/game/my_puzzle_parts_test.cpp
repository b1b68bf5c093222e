#include <gmock/gmock.h>

#include "game/model/my_puzzle/my_puzzle.h"
#include "solver/puzzle/scramble.h"
#include "solver/puzzle/solvability.h"
#include "tests/game/table.h"

namespace tilewise {
namespace {

using testing::HasSubstr;

TEST(Draft, AnyBoardIsEnteredInOneTapLessThanItHasCellsOrByItsDigits) {
    Random random(1);
    for (const Size size : {Size{2, 2}, Size{3, 3}, Size{4, 4}, Size{5, 3}, Size{11, 11}}) {
        for (int trial = 0; trial < 20; ++trial) {
            const auto gap = static_cast<int>(random.next() % size.cells());
            const Board goal = goal_with_gap_at(size, gap);
            const Numbering numbering{trial % 2 == 0 && gap + 1 < size.cells() ? gap + 1 : 0};
            const Board board = uniform_scramble(goal, random);
            Draft tapped(goal, numbering);
            Draft typed = tapped;
            for (const Tile tile : board.tiles().first(size.cells() - 1)) {
                ASSERT_FALSE(tapped.board());
                tapped.put(tile);
                for (const char digit : std::to_string(numbering.number_on(tile)))
                    ASSERT_TRUE(typed.type(digit));
                ASSERT_TRUE(typed.end_number());
            }
            EXPECT_EQ(tapped.board(), board);
            EXPECT_EQ(typed.board(), board);
        }
    }
}

TEST(Draft, SlipsAreNamedAndTakenBack) {
    Draft draft(standard_goal({2, 2}));
    EXPECT_EQ(draft.type('7').error(), "This puzzle has no 7.");
    draft.put(2);
    EXPECT_EQ(draft.type('2').error(), "2 is on the board already.");
    draft.put(0);
    draft.put(3);
    EXPECT_EQ(draft.board(), board_of("2 0/3 1"));
    draft.erase();
    EXPECT_THAT(draft.cells(), testing::ElementsAre(2, 0, Draft::unknown, Draft::unknown));
    draft.point_at(0);
    draft.put(1);
    EXPECT_EQ(draft.cursor(), 2);
}

TEST(Draft, AnotherSizeKeepsWhatFits) {
    Draft draft(standard_goal({5, 5}));
    for (const Tile tile : {7, 20, 0, 3}) draft.put(tile);
    const Draft smaller = draft.resized({4, 4});
    EXPECT_THAT(std::span(smaller.cells()).first(4), testing::ElementsAre(7, 0, 3, Draft::unknown));

    const Board eight = board_of("4 7 2/8 6 1/3 5 0");
    Draft too_large(standard_goal({4, 4}));
    for (const Tile tile : eight.tiles()) too_large.put(tile);
    EXPECT_EQ(too_large.resized({3, 3}).board(), eight);
    too_large.put(12);
    EXPECT_FALSE(too_large.resized({3, 3}).board());
}

TEST(Draft, TilesKeepTheirNumbersWhenAnotherIsLeftOut) {
    Draft draft(board_of("1 2 3/4 5 6/7 8 0"), standard_goal({3, 3}));
    draft.set_goal(goal_with_gap_at({3, 3}, 6), {7});
    std::vector<int> numbers;
    const Board board = draft.board().value();
    for (const Tile tile : board.tiles()) numbers.push_back(draft.numbering().number_on(tile));
    EXPECT_THAT(numbers, testing::ElementsAre(1, 2, 3, 4, 5, 6, 9, 8, 0));
}

TEST(Draft, TextMayLeaveOutAnyNumber) {
    const Draft before(standard_goal({4, 4}));
    const Draft read = read_draft("1 2 3 4/5 6 7 8/9 10 11 12/14 _ 15 16", before).value();
    EXPECT_EQ(read.numbering(), Numbering{13});
    EXPECT_EQ(read.board(), read.goal().after(Move::right));
    EXPECT_THAT(read_draft("1 2 3/4 5 5/7 8 0", before).error(), HasSubstr("twice"));
    EXPECT_FALSE(read_draft("1 2 3/4 5 6/7 99999999999 0", before));
    EXPECT_FALSE(read_draft("", before));
}

TEST(Route, EachSlideIsOnePushAndTheyEndAtAnyGoal) {
    Random random(2);
    for (const Size size : {Size{3, 3}, Size{2, 4}, Size{3, 2}}) {
        for (int gap = 0; gap < size.cells(); ++gap) {
            for (const Way way : {Way::shortest, Way::coach}) {
                const Board goal = goal_with_gap_at(size, gap);
                Board board = uniform_scramble(goal, random);
                const Route route = find_route(board, goal, way, TableSize::small, {}).value();
                for (const Push& slide : route.slides()) {
                    const Moves run = board.run_to(board.cell_of(slide.pushed));
                    ASSERT_EQ(run, slide.moves());
                    board = board.after(run);
                }
                EXPECT_EQ(board, goal);
                EXPECT_EQ(route.is_shortest(), way == Way::shortest);
            }
        }
    }
}

TEST(Route, IsToldByTheNumbersOnTheTilesOrByTheCountOfPieces) {
    const Route route(board_of("1 2 3/4 5 6/0 7 8"), {moves_of("RR")}, Way::shortest, 1);
    EXPECT_EQ(Directions().as_text(route),
              "1 slide, or 2 moves of one tile. No way has fewer slides.\n1. Push 8 left\n");
    EXPECT_EQ(Directions{Numbering{7}}.instruction(route.slides()[0]), "Push 9 left");
    EXPECT_THAT((Directions{.is_picture = true}.as_page(route)), HasSubstr("<li>Push 2 pieces left</li>"));
}

TEST(Arrangement, ItsImageHasEachPieceAtItsHome) {
    const Size size{3, 2};
    Pixels photo{size.width, size.height};
    for (int cell = 0; cell < size.cells(); ++cell) photo.rgba.insert(photo.rgba.end(), 4, cell);
    Arrangement arrangement(std::make_shared<const Pixels>(photo), size);
    arrangement.set_gap(1);
    for (const auto& [first, second] : {std::pair(1, 3), std::pair(0, 5), std::pair(2, 0)})
        arrangement.swap_cells(first, second);
    const Pixels image = arrangement.finished_image();
    EXPECT_EQ(arrangement.goal().blank(), 3);
    for (int cell = 0; cell < size.cells(); ++cell)
        EXPECT_EQ(image.rgba.at(4UL * arrangement.goal().cell_of(arrangement.board()[cell])), cell);
}

TEST(LiftingOut, AlwaysCuresAndSolvesOutrightIfItCan) {
    const Board goal = standard_goal({4, 4});
    EXPECT_EQ(tiles_to_lift_out(board_of("1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0"), goal), std::pair(13, 14));
    Random random(3);
    for (int trial = 0; trial < 100; ++trial) {
        Board board = uniform_scramble(goal, random);
        board.swap_cells(board.cell_of(1), board.cell_of(2));
        const auto [first, second] = tiles_to_lift_out(board, goal);
        board.swap_cells(first, second);
        EXPECT_TRUE(is_solvable(board, goal));
    }
}

}  // namespace
}  // namespace tilewise
