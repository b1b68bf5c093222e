#include <algorithm>

#include "game/model/play/captions.h"
#include "game/ui/board/board_view.h"
#include "game/ui/kit/plot.h"
#include "game/ui/kit/widgets.h"
#include "game/ui/play/cards.h"
#include "solver/support/words.h"

namespace tilewise::ui {
namespace {

/// Evenly spaced positions in a trail, the last included, no more than the chart can show.
std::vector<int> sample(int count) {
    constexpr int most = 240;
    std::vector<int> positions;
    for (int position = 0; position < count - 1; position += count / most + 1) positions.push_back(position);
    positions.push_back(count - 1);
    return positions;
}

}  // namespace

void draw_chart_card(Frame& frame, Rect rect, const Play& play, const HeuristicInfo* highlighted) {
    const Painter& paint = frame.paint;
    const Theme& theme = frame.theme;
    const Analysis& analysis = play.analysis();
    const std::vector<Reading>& trail = analysis.trail();
    Rect area = card(frame, rect);
    Rect top = area.cut_top(22, 10);
    paint.text(top.cut_left(96), "This game", Font::title, theme.text);
    if (analysis.mistakes().empty()) {
        paint.text(top, play.game().puzzle().origin, Font::caption, theme.muted, Align::right);
    } else {
        paint.text(top, mistakes_text(analysis.mistakes()), Font::caption, theme.bad, Align::right);
    }
    if (trail.size() < 2) {
        paint.text(area, "Slide a tile, and the estimates are charted here.", Font::caption, theme.muted,
                   Align::centre);
        return;
    }

    // One that can overestimate would flatten the others, so it is charted only when its row is pointed at.
    std::vector<std::size_t> series;
    for (std::size_t i = 0; i < analysis.estimators().size(); ++i) {
        const HeuristicInfo* info = analysis.estimators()[i].info;
        if (info->admissible || info == highlighted) series.push_back(i);
    }
    const std::vector<int> positions = sample(static_cast<int>(trail.size()));
    int highest = 1;
    for (const int position : positions) {
        highest = std::max(highest, trail[position].distance.least);
        for (const std::size_t i : series) highest = std::max(highest, trail[position].estimates[i]);
    }
    const auto most_ticks = static_cast<int>(area.h / 17);
    const Plot plot(frame, area, {.most = std::max(10.0, static_cast<double>(trail.size() - 1))},
                    Axis::up_to(highest, most_ticks));
    const auto at = [&](int position, int value) { return plot.at(position, value); };

    std::vector<Point> points;
    for (const std::size_t i : series) {
        points.clear();
        for (const int position : positions) points.push_back(at(position, trail[position].estimates[i]));
        const HeuristicInfo* info = analysis.estimators()[i].info;
        const bool is_dimmed = highlighted != nullptr && info != highlighted;
        paint.polyline(points, faded(theme.series_colour(series_of(info)), is_dimmed ? 0.25F : 0.9F),
                       info == highlighted ? 2.5F : 1.6F);
    }
    points.clear();
    for (const int position : positions) {
        const Bounds distance = trail[position].distance;
        if (distance.is_exact()) points.push_back(at(position, distance.least));
        if (distance.is_exact() && position != positions.back()) continue;
        paint.polyline(points, theme.good, 2.5F);
        points.clear();
    }
    float last_mark = -100;
    for (const int move : analysis.mistakes()) {
        const Point mark = at(move, trail[move].distance.least);
        if (mark.x - last_mark < 4) continue;
        last_mark = mark.x;
        paint.disc(mark, trail.size() > 100 ? 2.0F : 4.0F, theme.bad);
    }
}

}  // namespace tilewise::ui
