#include "game/ui/review/distance_chart.h"

#include <algorithm>
#include <cmath>

#include "game/ui/kit/cards.h"
#include "game/ui/kit/interaction.h"
#include "game/ui/kit/plot.h"

namespace tilewise::ui {
namespace {

constexpr float distance_line_thickness = 2.2F;

void draw_judgement(const Frame& frame, const Plot& plot, const Review& review) {
    const Painter& paint = frame.paint;
    const Theme& theme = frame.theme;
    const auto at = [&](int position) { return plot.at(position, review.distances[position].least); };
    for (const Saving& saving : review.savings) {
        const float left = at(saving.from).x;
        paint.fill({left, plot.area().y, std::max(1.0F, at(saving.to).x - left), plot.area().h},
                   faded(theme.bad, 0.18F));
    }

    constexpr int most_points = 600;
    const int stride = review.length() / most_points + 1;
    const auto draw_part = [&](int first, int last, Colour colour) {
        std::vector<Point> points;
        for (int position = first; position < last; position += stride) points.push_back(at(position));
        points.push_back(at(last));
        paint.polyline(points, colour, distance_line_thickness);
    };
    draw_part(0, review.exact_from, theme.muted);
    draw_part(review.exact_from, review.length(), theme.good);

    constexpr int long_game = 150;
    constexpr float least_dot_pitch = 3;
    const float radius = review.length() > long_game ? distance_line_thickness : space::tiny;
    float free_from = plot.area().x;
    for (const Mistake& mistake : review.mistakes) {
        const Point dot = at(mistake.move);
        if (dot.x < free_from) continue;
        paint.disc(dot, radius, theme.bad);
        free_from = dot.x + least_dot_pitch;
    }
}

void draw_distances(Frame& frame, Rect area, const Reviewer& reviewer) {
    constexpr int highest_until_judged = 10;
    constexpr Point mark_pitch{48, 40};
    const Review* review = reviewer.review();
    const int length = reviewer.playback().length();
    const int position = reviewer.playback().position();
    const int highest = review != nullptr ? std::ranges::max(review->distances, {}, &Bounds::least).least
                                          : highest_until_judged;
    const Plot plot(frame, area,
                    Axis::between(0, std::max<double>(1, length), static_cast<int>(area.w / mark_pitch.x)),
                    Axis::up_to(1.0 * highest, static_cast<int>(area.h / mark_pitch.y)));
    if (plot.area().is_empty()) return;

    const Touch touch = interact(frame, plot.area().inset(-space::small, 0), {Role::chart, "Distance chart"});
    if (touch.held)
        frame.send(command::review::Seek{static_cast<int>(std::lround(plot.x_under(touch.pointer)))});
    if (const int step = sideways_key(touch); step != 0) frame.send(command::review::Seek{position + step});

    if (review != nullptr) draw_judgement(frame, plot, *review);
    const float x = plot.at(position, 0).x;
    frame.paint.line({x, plot.area().y}, {x, plot.area().bottom()}, frame.theme.accent, 2);
}

}  // namespace

Element distance_chart(const Reviewer& reviewer, Span plot_height) {
    const Review* review = reviewer.review();
    const bool is_exact = review == nullptr || review->is_exact();
    const std::string length = with_commas(reviewer.playback().length());
    const auto place = [&](const std::string& position) {
        return fmt::format("After move {} of {}", position, length);
    };
    // The heading keeps its shape as the position changes.
    const Element where = layers(
        {room_for(place(length), Font::caption.counting()),
         label(place(with_commas(reviewer.playback().position())), Font::caption.counting(), Ink::muted)});
    const Element heading =
        row({label(is_exact ? "Distance from the goal" : "Distance, at least", Font::title).grow(), where},
            {.gap = space::tiny});
    const Element plot = canvas({.height = plot_height}, [&reviewer](Frame& frame, Rect area) {
        draw_distances(frame, area, reviewer);
    });
    return card(column({heading, plot.grow()}));
}

}  // namespace tilewise::ui
