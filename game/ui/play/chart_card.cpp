#include <algorithm>
#include <cmath>

#include "game/model/play/captions.h"
#include "game/ui/board/board_view.h"
#include "game/ui/kit/plot.h"
#include "game/ui/play/cards.h"

namespace tilewise::ui {
namespace {

constexpr double greatest_charted = 1e6;
constexpr float thin_curve = 1.6F;
constexpr float thick_curve = 2.5F;

/// Evenly spaced positions in a trail, the last included, no more than the chart can show.
std::vector<int> sampled_positions(int count) {
    constexpr int most = 240;
    std::vector<int> positions;
    for (int position = 0; position < count - 1; position += count / most + 1) positions.push_back(position);
    positions.push_back(count - 1);
    return positions;
}

/// The curve has gaps where the distance is not known exactly.
void draw_true_distance(const Frame& frame, const Plot& plot, const std::vector<Reading>& trail,
                        const std::vector<int>& positions) {
    std::vector<Point> points;
    for (const int position : positions) {
        const Bounds distance = trail[position].distance;
        if (distance.is_exact()) points.push_back(plot.at(position, distance.least));
        if (distance.is_exact() && position != positions.back()) continue;
        frame.paint.polyline(points, frame.theme.good, thick_curve);
        points.clear();
    }
}

void draw_mistakes(const Frame& frame, const Plot& plot, const Analysis& analysis) {
    const std::vector<Reading>& trail = analysis.trail();
    const float radius = trail.size() > 100 ? 2 : 4;
    float free_from = 0;
    for (const int move : analysis.mistakes()) {
        const Point mark = plot.at(move, trail[move].distance.least);
        if (mark.x < free_from) continue;
        free_from = mark.x + space::tiny;
        frame.paint.disc(mark, radius, frame.theme.bad);
    }
}

void draw_trail(const Frame& frame, Rect area, const Play& play, const HeuristicChoice& highlighted) {
    const Analysis& analysis = play.analysis();
    const bool marks_mistakes = !play.follows_the_method();
    const std::vector<HeuristicChoice> shown = play.heuristics();
    const std::vector<Reading>& trail = analysis.trail();
    // One that can overestimate would flatten the others, so it is charted only when its row is pointed at.
    std::vector<std::size_t> series;
    for (std::size_t i = 0; i < analysis.estimators().size(); ++i) {
        const HeuristicChoice& info = analysis.estimators()[i].info;
        if ((info->admissible && std::ranges::count(shown, info) > 0) || info == highlighted)
            series.push_back(i);
    }
    const std::vector<int> positions = sampled_positions(static_cast<int>(trail.size()));
    double highest = 1;
    for (const int position : positions) {
        highest = std::max<double>(highest, trail[position].distance.least);
        for (const std::size_t i : series) highest = std::max(highest, trail[position].estimates[i]);
    }
    constexpr double least_moves_across = 10;
    const int steps = static_cast<int>(area.h / frame.paint.line_height(Font::caption)) - 1;
    const Plot plot(frame, area,
                    {.most = std::max(least_moves_across, static_cast<double>(trail.size() - 1))},
                    Axis::up_to(std::min(highest, greatest_charted), steps));

    std::vector<Point> points;
    for (const std::size_t i : series) {
        points.clear();
        for (const int position : positions) {
            const double estimate = trail[position].estimates[i];
            if (!std::isnan(estimate))
                points.push_back(plot.at(position, std::min(estimate, greatest_charted)));
        }
        const HeuristicChoice& info = analysis.estimators()[i].info;
        const bool is_dimmed = highlighted && info != highlighted;
        frame.paint.polyline(points,
                             faded(frame.theme.series_colour(series_of(*info)), is_dimmed ? 0.25F : 0.9F),
                             info == highlighted ? thick_curve : thin_curve);
    }
    draw_true_distance(frame, plot, trail, positions);
    if (marks_mistakes) draw_mistakes(frame, plot, analysis);
}

}  // namespace

Element chart_card(const Frame& frame, const Play& play, const HeuristicChoice& highlighted) {
    const Analysis& analysis = play.analysis();
    const Element remark = analysis.mistakes().empty() || play.follows_the_method()
                               ? abridged(play.game().puzzle().origin, 2, Font::caption, Ink::muted)
                               : text(mistakes_text(analysis.mistakes()), Font::caption, Ink::bad);
    const Element chart =
        analysis.trail().size() < 2
            ? caption("Slide a tile, and the estimates are charted here.", Align::centre)
            : canvas(
                  {},
                  [&play, highlighted](Frame& now, Rect area) { draw_trail(now, area, play, highlighted); });
    const float line = frame.paint.line_height(Font::caption);
    const Span height{2.5F * line, (frame.metrics.is_phone ? 6.0F : 4.0F) * line};
    const Element heading = row({label("This game", Font::title).grow(), remark});
    return card(column({heading, at_least(chart, {}, height).grow()}, {.gap = space::tiny})).grow();
}

}  // namespace tilewise::ui
