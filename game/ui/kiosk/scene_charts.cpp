#include "game/ui/kiosk/scene_charts.h"

#include "game/ui/kiosk/readings.h"
#include "solver/analysis/trace/moment.h"

namespace tilewise::ui {
namespace {

constexpr float chart_dot_radius = 6;
constexpr float chart_line = 4;
constexpr float chart_thin_line = 2.5F;

Colour dot_colour(const Theme& theme, NodeState state) {
    if (state == NodeState::current) return theme.accent;
    return state == NodeState::open ? theme.open : theme.tile_closed.face;
}

}  // namespace

void draw_growing_tree(const Frame& frame, Rect area, const SearchScene& scene, Step step) {
    constexpr float ring_radius = 2 * chart_dot_radius;
    const Painter& paint = frame.paint;
    const Trace& trace = *scene.traces.front();
    const TreeLayout& layout = *scene.layout;
    Moment moment(trace);
    moment.go_to(step);

    area = area.inset(ring_radius);
    const Point pitch{area.w / std::max(1.0F, layout.width()), area.h / real(std::max(1, layout.rows() - 1))};
    const auto place_of = [&](NodeId id) {
        return area.corner() + Point{layout.x(id) * pitch.x, real(trace[id].depth) * pitch.y};
    };
    for (NodeId id = 0; id < moment.node_count(); ++id) {
        if (trace[id].parent != no_node)
            paint.line(place_of(trace[id].parent), place_of(id), frame.theme.line, chart_thin_line);
    }
    for (NodeId id = 0; id < moment.node_count(); ++id)
        paint.disc(place_of(id), chart_dot_radius, dot_colour(frame.theme, moment.state_of(id)));

    std::vector<Point> path;
    const auto lit_paths = moment.lit_paths();
    for (const NodeId id : lit_paths.front()) path.push_back(place_of(id));
    if (path.empty()) return;
    paint.polyline(path, frame.theme.accent, chart_line);
    paint.outline(Rect::around(path.back(), 2 * ring_radius, 2 * ring_radius), frame.theme.accent,
                  ring_radius, chart_thin_line);
}

void draw_falling_curves(const Frame& frame, Rect area, const SolvingScene& scene,
                         std::span<const SolvingScene::Curve* const> curves, int position) {
    const Rect plot = area.inset(chart_dot_radius);
    const Point pitch = Point{plot.w, plot.h} * (1 / real(scene.length()));
    frame.paint.line({plot.x, plot.bottom()}, {plot.right(), plot.bottom()}, frame.theme.line,
                     chart_thin_line);
    const auto draw_curve = [&](const HeuristicInfo* heuristic, const auto& value_after) {
        std::vector<Point> points;
        for (int move = 0; move <= position; ++move)
            points.push_back(
                {plot.x + pitch.x * real(move), plot.bottom() - pitch.y * real(value_after(move))});
        frame.paint.polyline(points, reading_colour(frame.theme, heuristic), chart_line);
        frame.paint.disc(points.back(), chart_dot_radius, reading_colour(frame.theme, heuristic));
    };
    for (const SolvingScene::Curve* const curve : curves)
        draw_curve(curve->heuristic, [&](int move) { return curve->values[move]; });
    draw_curve(nullptr, [&](int move) { return scene.length() - move; });
}

}  // namespace tilewise::ui
