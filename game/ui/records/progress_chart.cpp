#include "game/ui/records/progress_chart.h"

#include "game/model/play/captions.h"
#include "game/ui/kit/plot.h"
#include "game/ui/kit/widgets.h"

namespace tilewise::ui {

void ProgressChart::gather(const Records& records) {
    constexpr std::size_t most_dots = 120;
    if (const std::pair wanted(records.edition(), shows_moves_); std::exchange(gathered_, wanted) == wanted)
        return;
    const std::vector<int>& games = records.standings().games;
    games_a_dot_ = (games.size() + most_dots - 1) / most_dots;
    dots_.clear();
    for (std::size_t first = 0; first < games.size(); first += games_a_dot_) {
        const std::size_t count = std::min(games_a_dot_, games.size() - first);
        double sum = 0;
        for (const int place : std::span(games).subspan(first, count))
            sum += shows_moves_ ? records.all()[place].moves_made : records.all()[place].seconds;
        dots_.push_back(sum / static_cast<double>(count));
    }
}

void ProgressChart::draw(Frame& frame, Rect rect, const Records& records) {
    const Theme& theme = frame.theme;
    Rect area = card(frame, rect);
    Rect top = area.cut_top(36, 14);
    switch_between(frame, top.cut_right(160), {"Time", "Moves"}, shows_moves_);
    frame.paint.text(top, "Game by game", Font::title, theme.text);
    gather(records);

    const std::vector<int>& games = records.standings().games;
    const Rect dates = area.cut_bottom(22, 6);
    frame.paint.text(dates, date_text(records.all()[games.front()].finished.day()), Font::caption,
                     theme.muted);
    frame.paint.text(dates, date_text(records.all()[games.back()].finished.day()), Font::caption, theme.muted,
                     Align::right);
    if (games_a_dot_ > 1)
        frame.paint.text(dates, count_of(games_a_dot_, "game") + " to a dot", Font::caption, theme.muted,
                         Align::centre);

    Axis up = Axis::up_to(std::max(1.0, std::ranges::max(dots_)), 5);
    if (!shows_moves_) up.text = clock_text;
    const Plot plot(frame, area, {.least = -0.5, .most = static_cast<double>(dots_.size()) - 0.5}, up);
    std::vector<Point> points;
    points.reserve(dots_.size());
    for (const double dot : dots_) points.push_back(plot.at(static_cast<double>(points.size()), dot));
    frame.paint.polyline(points, faded(theme.open, 0.6F), 2);
    for (const Point point : points) frame.paint.disc(point, points.size() > 40 ? 2.5F : 4.5F, theme.open);
}

}  // namespace tilewise::ui
