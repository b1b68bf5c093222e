#include "game/ui/kit/plot.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "solver/support/words.h"

namespace tilewise::ui {
namespace {

/// The least of 1, 2, 5, 10, 20, … that crosses a span in so many steps.
double round_step(double span, int steps) {
    for (std::int64_t power = 1;; power *= 10) {
        for (const int digit : {1, 2, 5}) {
            if (static_cast<double>(digit * power) * std::max(1, steps) >= span)
                return static_cast<double>(digit * power);
        }
    }
}

std::string mark_text(double value) {
    return value > 0 && value < 1 ? fmt::format("{:g}", value) : with_commas(std::llround(value));
}

}  // namespace

Axis Axis::between(double least, double most, int steps) {
    Axis axis{.least = least, .most = most, .text = mark_text};
    const double step = round_step(most - least, steps);
    for (auto multiple = std::llround(std::ceil(least / step)); static_cast<double>(multiple) * step <= most;
         ++multiple)
        axis.marks.push_back(static_cast<double>(multiple) * step);
    return axis;
}

Axis Axis::up_to(double most, int steps) {
    const double step = round_step(most, steps);
    return between(0, std::max(1.0, std::ceil(most / step)) * step, steps);
}

Axis Axis::powers_of_ten(double least, double most) {
    const auto first = static_cast<int>(std::floor(std::log10(least)));
    const int last = std::max(first + 1, static_cast<int>(std::ceil(std::log10(most))));
    Axis axis{
        .least = std::pow(10.0, first), .most = std::pow(10.0, last), .is_log = true, .text = mark_text};
    for (int power = first; power <= last; ++power) axis.marks.push_back(std::pow(10.0, power));
    return axis;
}

float Axis::share(double value) const {
    value = std::clamp(value, least, most);
    return real(is_log ? std::log(value / least) / std::log(most / least) : (value - least) / (most - least));
}

Plot::Plot(const Frame& frame, Rect area, Axis across, Axis up)
    : across_(std::move(across)), up_(std::move(up)) {
    const Painter& paint = frame.paint;
    float label_width = 0;
    for (const double mark : up_.marks)
        label_width = std::max(label_width, paint.width_of(up_.text(mark), Font::caption) + 8);
    const Rect whole = area;
    area.cut_left(label_width);
    if (!across_.marks.empty()) area.cut_bottom(16);
    area_ = area.inset(0, 5);
    for (const double mark : up_.marks) {
        const float y = at(0, mark).y;
        paint.line({area_.x, y}, {area_.right(), y}, frame.theme.control);
        paint.text({whole.x, y - 8, label_width - 8, 16}, up_.text(mark), Font::caption, frame.theme.muted,
                   Align::right);
    }
    float free_from = whole.x - 20;
    for (const double mark : across_.marks) {
        const float x = at(mark, 0).x;
        paint.line({x, area_.y}, {x, area_.bottom()}, frame.theme.control);
        const std::string label = across_.text(mark);
        const float width = paint.width_of(label, Font::caption);
        const float left = std::min(x - width / 2, whole.right() + 8 - width);
        if (left < free_from) continue;
        paint.text({left, area_.bottom() + 4, width, 16}, label, Font::caption, frame.theme.muted);
        free_from = left + width + 8;
    }
}

void draw_marker(const Frame& frame, Point at, std::size_t series) {
    constexpr std::array<std::pair<int, float>, 5> shapes{{{12, 0}, {4, 0.5F}, {3, 0}, {4, 0}, {3, 0.5F}}};
    const auto [corners, turn] = shapes[series % shapes.size()];
    std::vector<Point> points;
    for (int corner = 0; corner < corners; ++corner) {
        const float angle = 2 * std::numbers::pi_v<float> * (real(corner) + turn) / real(corners);
        points.push_back(at + Point{std::sin(angle), -std::cos(angle)} * (corners > 4 ? 4.0F : 5.2F));
    }
    frame.paint.polygon(points, frame.theme.series_colour(series));
}

}  // namespace tilewise::ui
