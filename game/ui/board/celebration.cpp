#include "game/ui/board/celebration.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "solver/support/random.h"

namespace tilewise::ui {
namespace {

constexpr double confetti_seconds = 2.6;

void draw_confetti(const Frame& frame, Rect area, float time) {
    constexpr int pieces = 110;
    Random random(1);
    const auto between = [&](float low, float high) {
        return low + (high - low) * real(random.below(1000)) / 1000;
    };
    const float opacity = std::min(1.0F, 2 * (real(confetti_seconds) - time));
    for (int piece = 0; piece < pieces; ++piece) {
        const float heading = between(0, 2 * std::numbers::pi_v<float>);
        const float reach = between(0.1F, 0.62F) * (1 - std::exp(-4.5F * time));
        const float fall = between(0.05F, 0.12F) * time * time;
        const Point at = area.centre() + Point{std::cos(heading) * reach * area.w,
                                               (std::sin(heading) * reach + fall - 0.12F) * area.h};
        const float turn = heading + time * between(-9, 9);
        const Point along = Point{std::cos(turn), std::sin(turn)} * between(4, 8);
        const Point across = Point{-along.y, along.x} * (0.15F + 0.45F * std::abs(std::sin(turn * 1.3F)));
        frame.paint.polygon(
            std::array{at - along - across, at + along - across, at + along + across, at - along + across},
            faded(piece % 4 == 0 ? frame.theme.accent : frame.theme.series_colour(piece % 6), opacity));
    }
}

}  // namespace

float wave_height(double seconds, Size size, int cell) {
    const double along = real(size.row(cell) + size.column(cell)) / real(size.width + size.height);
    const double phase = (seconds - 0.1 - 0.6 * along) / 0.45;
    return phase > 0 && phase < 1 ? real(std::sin(phase * std::numbers::pi)) : 0;
}

void draw_celebration(Frame& frame, Rect area, Rect blank, double seconds) {
    const float size = blank.w * 0.17F * real(std::clamp((seconds - 0.15) * 5, 0.0, 1.0));
    const Point at = blank.centre();
    if (size > 0) {
        frame.paint.stroke(
            {at + Point{-1, 0.05F} * size, at + Point{-0.3F, 0.75F} * size, at + Point{1.1F, -0.75F} * size},
            frame.theme.good, size * 0.36F);
    }
    if (seconds >= confetti_seconds) return;
    draw_confetti(frame, area, real(seconds));
    frame.keep_animating();
}

}  // namespace tilewise::ui
