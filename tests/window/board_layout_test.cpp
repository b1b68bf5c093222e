#include <gtest/gtest.h>

#include "game/ui/board/board_art.h"

namespace tilewise {
namespace {

TEST(BoardLayout, EveryShapeFillsItsAreaAndStaysInIt) {
    constexpr float rounding = 0.01F;
    for (int width = min_side; width <= max_side; ++width) {
        for (int height = min_side; height <= max_side; ++height) {
            for (const float side : {8.0F, 24.0F, 32.0F, 41.0F, 60.0F, 360.0F, 2160.0F}) {
                const ui::Rect frame = ui::BoardLayout({0, 0, side, side}, {width, height}).frame();
                ASSERT_NEAR(std::max(frame.w, frame.h), side, rounding) << width << "x" << height;
            }
        }
    }
}

TEST(BoardLayout, TilesHaveSomeSizeInAnEmptyArea) {
    for (const float side : {-50.0F, 0.0F})
        EXPECT_GT(ui::BoardLayout({0, 0, side, side}, {4, 4}).side(), 0) << side;
}

}  // namespace
}  // namespace tilewise
