#include "game/ui/compare/race_view.h"

#include "game/ui/compare/lineup_dialog.h"
#include "game/ui/dialogs/board_choice_dialog.h"
#include "game/ui/kit/plot.h"
#include "game/ui/kit/widgets.h"

namespace tilewise::ui {
namespace {

constexpr float outcome_width = 86;

float name_width(Rect row) {
    return row.w > 1000 ? 260 : 206;
}

/// "A* · Manhattan"
std::string lane_name(const Method& method) {
    const HeuristicInfo* heuristic = method.heuristic_in_use();
    return heuristic != nullptr ? fmt::format("{} · {}", method.strategy->label, heuristic->label)
                                : std::string(method.strategy->label);
}

/// The narrow columns give their room to the counts.
Rect measure_column(Rect row, std::size_t index) {
    constexpr std::array<float, 8> shares{0.83F, 0.83F, 1.15F, 1.19F, 1.13F, 1.13F, 0.94F, 0.8F};
    row.cut_left(name_width(row) + outcome_width);
    const float unit = row.w / real(shares.size());
    for (std::size_t before = 0; before < index; ++before) row.cut_left(unit * shares[before]);
    return row.cut_left(unit * shares[index]);
}

}  // namespace

void RaceView::draw_toolbar(Frame& frame, Rect row) {
    board_button(frame, row.cut_left(112, 8), session_);
    lineup_buttons(frame, row, race_.lineup(), race_.puzzle().goal.size(),
                   [&race = race_](const Lineup& lineup) { race.set_lineup(lineup); });
    const bool can_race = !race_.reports().empty() && !refusal(race_.puzzle().start, race_.puzzle().goal, {});
    if (button(frame, row.cut_left(110, 16), race_.is_running() ? "Stop" : "Race",
               {Look::primary, can_race, "race"}))
        frame.defer([this] { race_.is_running() ? race_.stop() : race_.start(); });
    if (button(frame, row.cut_right(210, 8), "Run the classic exercise")) {
        frame.defer([this] {
            race_.open(session_.exercise());
            race_.set_lineup({classic_strategies, Race::seconds_each});
            race_.start();
        });
    }
    const std::optional<int> shortest = race_.shortest();
    frame.paint.text(row, race_.puzzle().origin + (shortest ? fmt::format(" · shortest {}", *shortest) : ""),
                     Font::body, frame.theme.muted);
}

void RaceView::draw_headings(Frame& frame, Rect row) {
    Rect names = row;
    frame.paint.text(names.cut_left(name_width(row)), "Strategy", Font::caption, frame.theme.muted);
    frame.paint.text(names, "Outcome", Font::caption, frame.theme.muted);
    pointed_at_ = nullptr;
    for (const Measure& measure : measures()) {
        const Rect place = measure_column(row, &measure - measures().data());
        const Touch touch = sense(frame, place, measure.label);
        if (touch.hovered) pointed_at_ = &measure;
        if (touch.clicked) {
            descending_ = sorted_by_ == &measure && !descending_;
            sorted_by_ = &measure;
            picked_.reset();
            frame.keep_animating();
        }
        const bool is_sorted = sorted_by_ == &measure;
        frame.paint.text(
            {place.x + (is_sorted ? -20.0F : 4.0F), place.y, place.w + (is_sorted ? 20.0F : -4.0F), place.h},
            fmt::format("{}{}",
                        !is_sorted    ? ""
                        : descending_ ? "↓"
                                      : "↑",
                        measure.label),
            Font::caption,
            is_sorted       ? frame.theme.accent
            : touch.hovered ? frame.theme.text
                            : frame.theme.muted,
            Align::right);
    }
}

void RaceView::draw_row(Frame& frame, Rect row, std::size_t index) {
    const Painter& paint = frame.paint;
    const Theme& theme = frame.theme;
    const IdScope scope(static_cast<int>(index));
    const Report& report = race_.reports()[index];
    const Touch touch = sense(frame, row.inset(-10, 0), "row");
    if (touch.clicked) picked_ = index;
    if (touch.hovered || picked_ == index)
        paint.fill(row.inset(-10, 0), faded(theme.text, picked_ == index ? 0.13F : 0.05F), 6);

    const Font font = row.w > 1000 && row.h > 22 ? Font::body : Font::caption;
    Rect names = row;
    paint.text(names.cut_left(name_width(row) - 4, 4), lane_name(report.method), font, theme.text);
    const bool is_waiting = !race_.has_started() || race_.is_searching(index);
    const Colour colour = is_waiting                    ? theme.muted
                          : report.result.is_shortest() ? theme.good
                          : report.result.solved()      ? theme.text
                                                        : theme.bad;
    paint.text(names,
               !race_.has_started() ? "Ready"
               : is_waiting         ? "Searching…"
                                    : outcome_text(report.result),
               Font::caption_bold, colour);
    for (const Measure& measure : measures()) {
        const std::optional<double> value = measure.of(report, race_.shortest());
        paint.text(measure_column(row, &measure - measures().data()).inset(-6, 0).moved({-6, 0}),
                   value ? measure.text(*value) : "–", font, value ? theme.text : theme.muted, Align::right);
    }
}

void RaceView::draw_footer(Frame& frame, Rect row) {
    std::string words =
        race_.has_started()
            ? "Pick a row to see it in the Lab or on the board. Pick a heading to sort and chart by it."
            : "Press Race. All examine boards at the same pace, so the one that needs the fewest ends first.";
    if (const auto refused = refusal(race_.puzzle().start, race_.puzzle().goal, {})) words = refused->message;
    if (picked_ && *picked_ < race_.reports().size()) {
        const Report& report = race_.reports()[*picked_];
        if (button(frame, row.cut_right(150, 8), "Play on the board",
                   {.enabled = report.result.length() > 0}))
            frame.defer([this, report] { session_.play_on(race_.puzzle(), report); });
        if (button(frame, row.cut_right(140, 8), "Open in the Lab",
                   {.enabled = report.method.strategy->procedure != nullptr}))
            frame.defer([this, report] { session_.study(race_.puzzle(), report.method); });
        words = report.result.message.empty() ? std::string(report.method.strategy->about)
                                              : report.result.message;
    }
    if (pointed_at_ != nullptr) words = pointed_at_->about;
    frame.paint.paragraph(
        row.centred(row.w, std::min(row.h, frame.paint.height_of(words, Font::caption, row.w))), words,
        Font::caption, frame.theme.muted);
}

void RaceView::draw_chart(const Frame& frame, Rect rect, std::span<const std::size_t> order) const {
    const Measure& measure =
        sorted_by_ != nullptr ? *sorted_by_ : *std::ranges::find(measures(), "Examined", &Measure::label);
    Rect area = card(frame, rect);
    Rect top = area.cut_top(22);
    frame.paint.text(top.cut_left(frame.paint.width_of(measure.label, Font::title), 10), measure.label,
                     Font::title, frame.theme.text);
    frame.paint.text(top, "on a log scale: each line is ten times the last", Font::caption,
                     frame.theme.muted);

    std::vector<double> values;
    double least = 1;
    double most = 0;
    for (const std::size_t row : order) {
        values.push_back(measure.of(race_.reports()[row], race_.shortest()).value_or(0));
        if (values.back() > 0) least = std::min(least, values.back());
        most = std::max(most, values.back());
    }
    Axis across = Axis::powers_of_ten(least, most > 0 ? most : 1000);
    across.text = measure.text;
    const Rect names = area.cut_left(name_width(area));
    area.cut_right(64);
    const Plot plot(frame, area, across, {});
    for (int place = 0; place < std::ssize(order); ++place) {
        const Rect lane = plot.area().row(place, static_cast<int>(order.size()));
        const Report& report = race_.reports()[order[place]];
        frame.paint.text({names.x, lane.y, names.w - 4, lane.h}, lane_name(report.method), Font::caption,
                         frame.theme.text);
        if (values[place] <= 0) continue;
        const bool is_whole = report.result.solved() || race_.is_searching(order[place]);
        const Rect bar = lane.centred(lane.w, std::min(lane.h * 0.62F, 20.0F))
                             .cut_left(std::max(3.0F, lane.w * across.share(values[place])));
        frame.paint.fill(bar, faded(frame.theme.series_colour(order[place]), is_whole ? 1 : 0.35F), 3);
        frame.paint.text({bar.right() + 6, lane.y, 100, lane.h},
                         measure.text(values[place]) + (is_whole ? "" : "+"), Font::caption_bold,
                         frame.theme.text);
    }
}

void RaceView::draw(Frame& frame, Rect area) {
    draw_toolbar(frame, area.cut_top(40, gap));
    const std::vector<std::size_t> order = race_.order(sorted_by_, descending_);
    constexpr float around_table = 24 + 28 + 42;
    constexpr float around_chart = 24 + 22 + 26 + gap;
    const float rows = real(order.size());
    const float row_height =
        std::min(36.0F, (area.h - around_table - around_chart) / (1.85F * std::max(1.0F, rows)));
    Rect table = card(frame, area.cut_top(around_table + rows * row_height, gap));
    draw_headings(frame, table.cut_top(28));
    for (const std::size_t row : order) draw_row(frame, table.cut_top(row_height), row);
    draw_footer(frame, table.cut_bottom(36));
    draw_chart(frame, area.cut_top(std::min(area.h, around_chart + rows * 48)), order);
}

}  // namespace tilewise::ui
