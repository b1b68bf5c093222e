#include "game/ui/compare/heat_map_view.h"

#include <cmath>

#include "game/ui/dialogs/method_dialogs.h"
#include "game/ui/dialogs/puzzle_fields.h"
#include "game/ui/kit/board_art.h"
#include "game/ui/kit/plot.h"
#include "game/ui/kit/widgets.h"

namespace tilewise::ui {

void HeatMapView::pick(const HeatMap& map, HeatMap::Place wanted) {
    const auto miss = [&](const auto& cell) {
        return std::pair(std::abs(cell.first.distance - wanted.distance),
                         std::abs(cell.first.estimate - wanted.estimate));
    };
    picked_ = std::ranges::min_element(map.cells, {}, miss)->first;
}

void HeatMapView::draw_toolbar(Frame& frame, Rect row) {
    if (dropdown(frame, row.cut_left(200, 8), "heuristic", heat_map_run_.heuristic().label)) {
        const auto choose = [&survey = heat_map_run_](Frame& later, const Method& method) {
            later.defer([&survey, method] { survey.choose(*method.heuristic, survey.goal()); });
        };
        frame.open<HeuristicDialog>(MethodChoice{
            {.strategy = find_strategy("astar"), .heuristic = &heat_map_run_.heuristic()}, {3, 3}, choose});
    }
    if (const NamedGoal* goal = goal_buttons(frame, row.cut_left(300, 16), GoalChoice(heat_map_run_.goal())))
        frame.defer([this, goal] { heat_map_run_.choose(heat_map_run_.heuristic(), *goal); });
    frame.paint.text(row, "Every 3×3 board that reaches the goal", Font::body, frame.theme.muted);
}

void HeatMapView::draw_map(Frame& frame, Rect rect, const HeatMap& map) {
    const Painter& paint = frame.paint;
    const Theme& theme = frame.theme;
    Rect area = card(frame, rect);
    Rect top = area.cut_top(24, 4);
    paint.text(top, "Estimate", Font::caption, theme.muted);
    const auto heat = [&](int boards, Colour colour) {
        return mix(theme.card, colour, real(0.25 + 0.75 * std::log(boards) / std::log(map.most_in_a_cell)));
    };
    paint.text(top.cut_right(96), with_commas(map.most_in_a_cell) + " boards", Font::caption, theme.muted,
               Align::right);
    const Rect scale = top.cut_right(100, 6).centred(100, 10);
    for (int part = 0; part < 10; ++part)
        paint.fill(scale.column(part, 10),
                   heat(static_cast<int>(std::pow(map.most_in_a_cell, part / 9.0)), theme.open));
    paint.text(top, "1", Font::caption, theme.muted, Align::right);
    paint.text(area.cut_bottom(20), "True distance", Font::caption, theme.muted, Align::centre);

    const int highest = std::max(map.greatest.estimate, map.greatest.distance);
    const Plot plot(frame, area, Axis::between(-0.5, map.greatest.distance + 0.5, 8),
                    Axis::between(-0.5, highest + 0.5, 10));
    const auto square = [&](HeatMap::Place place) {
        const Point corner = plot.at(place.distance - 0.5, place.estimate + 0.5);
        const Point size = plot.at(place.distance + 0.5, place.estimate - 0.5) - corner;
        return Rect{corner.x, corner.y, size.x, size.y};
    };
    for (const auto& [place, cell] : map.cells)
        paint.fill(square(place).inset(0.6F),
                   heat(cell.boards, place.estimate > place.distance ? theme.bad : theme.open));
    paint.line(plot.at(0, 0), plot.at(map.greatest.distance, map.greatest.distance), theme.text, 1.5F);
    paint.text({plot.area().x + 10, plot.area().y + 4, 300, 20}, "Above the line: an overestimate",
               Font::caption_bold, theme.bad);
    paint.outline(square(picked_).inset(-1.5F), theme.accent, 2, 2.5F);
    if (const Touch touch = sense(frame, plot.area(), "map"); touch.held)
        pick(map, {static_cast<int>(std::lround(plot.x_under(touch.pointer))),
                   static_cast<int>(std::lround(plot.y_under(touch.pointer)))});
}

void HeatMapView::draw_example(Frame& frame, Rect rect, const HeatMap& map) {
    const Painter& paint = frame.paint;
    const auto cell = map.cells.find(picked_);
    const Puzzle puzzle{cell->second.example, heat_map_run_.goal_board(), "From the heat map"};
    Rect area = card(frame, rect);
    paint.text(area.cut_top(26), heat_map_run_.heuristic().guarantee(), Font::title,
               heat_map_run_.heuristic().admissible ? frame.theme.good : frame.theme.bad);
    paint.paragraph(area.cut_top(76, 4), map.summary(), Font::caption, frame.theme.text);

    const auto has_beside = [&](auto other) {
        return other != map.cells.end() && other->first.distance == picked_.distance;
    };
    const int across =
        stepper(frame, area.cut_top(38, 8), "distance", fmt::format("True distance {}", picked_.distance),
                picked_.distance > 0, picked_.distance < map.greatest.distance);
    const int up =
        stepper(frame, area.cut_top(38, 8), "estimate", fmt::format("Estimate {}", picked_.estimate),
                cell != map.cells.begin() && has_beside(std::prev(cell)), has_beside(std::next(cell)));
    if (across != 0) pick(map, {picked_.distance + across, picked_.estimate});
    if (up != 0) picked_ = std::next(cell, up)->first;

    const Rect buttons = area.cut_bottom(40, gap);
    const ButtonStyle style{.enabled = puzzle.start != puzzle.goal};
    if (button(frame, buttons.column(0, 2, 8), "Play it", style))
        frame.defer([this, puzzle] { session_.play_on(puzzle); });
    if (button(frame, buttons.column(1, 2, 8), "Open in the Lab", style))
        frame.defer([this, puzzle] {
            session_.study(puzzle,
                           {.strategy = find_strategy("astar"), .heuristic = &heat_map_run_.heuristic()});
        });
    paint.text(area.cut_top(28),
               cell->second.boards == 1
                   ? "The only such board"
                   : fmt::format("One of {} such boards", with_commas(cell->second.boards)),
               Font::body, frame.theme.muted, Align::centre);
    draw_still_board(frame, area, puzzle.start, puzzle.goal);
}

void HeatMapView::draw(Frame& frame, Rect area) {
    if (heat_map_run_.is_idle()) heat_map_run_.choose(heat_map_run_.heuristic(), heat_map_run_.goal());
    draw_toolbar(frame, area.cut_top(40, gap));
    area.h = std::min(area.h, 760.0F);
    const HeatMap* map = heat_map_run_.map();
    if (map == nullptr)
        return frame.paint.text(card(frame, area), "Estimating every board…", Font::title, frame.theme.muted,
                                Align::centre);
    pick(*map, picked_);
    const Rect side = area.cut_right(316, gap);
    draw_map(frame, area, *map);
    draw_example(frame, side, *map);
}

}  // namespace tilewise::ui
