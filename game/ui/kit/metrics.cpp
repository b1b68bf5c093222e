#include "game/ui/kit/metrics.h"

#include <algorithm>
#include <cmath>

namespace tilewise::ui {

Metrics metrics_for(Point pixels, float density) {
    constexpr Point least_desktop{760, 560};
    constexpr float least_readable = 0.82F;
    const Point css = pixels * (1 / density);
    const bool is_upright = css.y > css.x;
    const bool is_phone = css.x < least_desktop.x || css.y < least_desktop.y;

    // The scale goes in steps, so that dragging the window's edge seldom sets all text again.
    constexpr float steps = 20;
    const Point design = is_upright ? Point{920, 1300} : Point{1200, 800};
    const float fitting =
        std::floor(std::min(pixels.x / design.x, pixels.y / design.y) * steps + 0.01F) / steps;

    // A screen that stands upright is most likely touched.
    if (is_phone || is_upright) return {std::max(density, fitting), is_phone, finger_width, finger_width};
    return {.scale = std::max(least_readable * density, fitting)};
}

}  // namespace tilewise::ui
