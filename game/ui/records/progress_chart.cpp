#include "game/ui/records/progress_chart.h"

#include <algorithm>

#include "game/model/play/captions.h"
#include "game/ui/kit/buttons.h"
#include "game/ui/kit/cards.h"
#include "game/ui/kit/plot.h"

namespace tilewise::ui {
namespace {

void draw_trend(const Frame& frame, Rect area, const Trend& trend) {
    constexpr float mark_pitch = 36;
    constexpr int most_marks = 5;
    Axis up = Axis::up_to(std::max(1.0, std::ranges::max(trend.dots)),
                          std::min(most_marks, static_cast<int>(area.h / mark_pitch)));
    if (trend.measure == GameMeasure::time) up.text = clock_text;
    const Plot plot(frame, area, {.least = -0.5, .most = static_cast<double>(trend.dots.size()) - 0.5}, up);
    std::vector<Point> points;
    points.reserve(trend.dots.size());
    for (const double dot : trend.dots) points.push_back(plot.at(static_cast<double>(points.size()), dot));

    constexpr std::size_t crowd = 40;
    const float radius = points.size() > crowd ? 2.5F : 4.5F;
    frame.paint.polyline(points, faded(frame.theme.open, 0.6F), 2);
    for (const Point point : points) frame.paint.disc(point, radius, frame.theme.open);
}

}  // namespace

Element progress_chart(const Records& records) {
    constexpr Span plot_height{110, 170};
    const Trend& trend = records.trend();
    const Element measures = switch_between<GameMeasure>(
        "Chart", {{"Time", GameMeasure::time}, {"Moves", GameMeasure::moves}}, trend.measure,
        [](GameMeasure measure) { return command::records::Chart{measure}; });
    const Element plot = canvas({.height = plot_height},
                                [&trend](Frame& frame, Rect area) { draw_trend(frame, area, trend); });

    const std::vector<int>& games = records.standings().games;
    const auto date_of = [&](int place, Align align) {
        return label(date_text(records.all()[place].finished.day()), Font::caption, Ink::muted, align).grow();
    };
    const Element first = date_of(games.front(), Align::left);
    const Element last = date_of(games.back(), Align::right);
    const Element grain = caption(
        trend.games_a_dot > 1 ? count_of(trend.games_a_dot, "game") + " to a dot" : "", Align::centre);
    const Element foot = first_that_fits(
        {row({first, grain, last}), column({row({first, last}), grain}, {.gap = space::none})});
    return card(column({card_heading("Game by game", measures), plot.grow(), foot}));
}

}  // namespace tilewise::ui
