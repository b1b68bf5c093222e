#include "game/ui/kit/plot.h"
#include "game/ui/play/play_screen.h"

namespace tilewise::ui {
namespace {

/// Two bars after the clock's caption.
void draw_pause_sign(Frame& frame, Rect whole) {
    Rect rect = whole;
    const float line = frame.paint.line_height(Font::caption);
    const float bar = line / 6;
    rect.cut_left(space::small + frame.paint.width_of(tr("Time"), Font::caption), space::tiny + 2);
    Rect sign = rect.cut_top(line).centred(rect.w, line * 0.55F);
    frame.paint.fill(frame.sided(sign.cut_left(bar, bar), whole), frame.theme.muted);
    frame.paint.fill(frame.sided(sign.cut_left(bar), whole), frame.theme.muted);
}

std::string distance_text(const Play& play) {
    // Translators: in place of a distance: the board cannot be solved. Room is tight.
    if (!play.game().is_solvable()) return tr("No way");
    return play.analysis().estimators().empty() ? "…" : bounds_text(play.analysis().now().distance);
}

TableRow figures_row(std::string name, const std::vector<std::string>& values, Font font, Ink ink = {}) {
    TableRow line{{text(std::move(name), Font::caption, Ink::muted).grow()}};
    for (const std::string& value : values) line.cells.push_back(text(value, font, ink, Align::right));
    return line;
}

Element averages_table(const Standings& standings) {
    std::vector<TableRow> lines{
        figures_row(tr_in("a heading over how many games an average is of", "Of"),
                    {tr_in("the latest average", "Now"), tr_in("a time", "Best")}, Font::caption, Ink::muted),
        figures_row("1", {" ", average_text(standings.best_seconds)}, Font::caption_bold)};
    for (const Average& average : standings.averages) {
        lines.push_back(figures_row(std::to_string(average.count),
                                    {average_text(average.latest), average_text(average.best)},
                                    Font::caption_bold));
    }
    return table(std::move(lines));
}

Element splits_table(const Play& play, const std::vector<Split>* splits) {
    if (splits == nullptr) return {};
    std::vector<TableRow> lines{
        figures_row(" ", {tr("Time"), counts_slides(play) ? tr("Slides") : tr("Moves"), tr("Solver")},
                    Font::caption, Ink::muted)};
    Elements told;
    for (const Split& split : *splits) {
        const Fillings figures{{"part", split.name},
                               {"time", average_text(split.seconds)},
                               {"solver", with_commas(split.solver_moves)}};
        told.push_back(caption(
            counts_slides(play)
                // Translators: {part} is such as "Row 1", and {solver} is the solver's count.
                ? tr_count("{part}: {time}, in {n} slide; the solver took {solver}",
                           "{part}: {time}, in {n} slides; the solver took {solver}", split.moves, figures)
                // Translators: {part} is such as "Row 1", and {solver} is the solver's count.
                : tr_count("{part}: {time}, in {n} move; the solver took {solver}",
                           "{part}: {time}, in {n} moves; the solver took {solver}", split.moves, figures)));
        lines.push_back(figures_row(
            split.name,
            {average_text(split.seconds), with_commas(split.moves), with_commas(split.solver_moves)},
            Font::caption_bold));
    }
    const Element kinds = form_of(play.settings())
                              // Translators: a speed-solver's times for each part of a solve.
                              .choice(tr("Splits"), &Settings::splitting,
                                      {{tr_in("split a solve by", "Rows"), Splitting::rows},
                                       {tr_in("split a solve by", "Fringes"), Splitting::fringes}});
    const Element figures =
        first_that_fits({table(std::move(lines)), column(std::move(told), {.gap = space::tiny})});
    return column({card_heading(tr("Splits"), kinds), figures}, {.gap = space::tiny});
}

/// "Hard 4×4, Marathon, with help"
std::string category_in_brief(const Category& category) {
    std::vector<std::string> parts{
        // Translators: such as "Hard 4×4".
        tr("{level} {size}", {{"level", name_of(category.level)}, {"size", size_text(category.size)}}),
        kind_of(category.mode).traits.name};
    // Translators: labels in a list that names a kind of record: "Hard 4×4, Single, with help, in slides".
    if (category.with_help) parts.push_back(tr("with help"));
    // Translators: a label in such a list: the games were counted in slides.
    if (category.metric == Metric::slides) parts.push_back(tr("in slides"));
    return listed_with_commas(parts);
}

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

void draw_trail(const Frame& frame, Rect area, const Play& play, const HeuristicChoice& highlighted) {
    const Analysis& analysis = play.analysis();
    const std::vector<HeuristicChoice> shown = play.heuristics();
    const std::vector<Reading>& trail = analysis.trail();
    // One that can overestimate would flatten the others, so it is charted only when its row is pointed at.
    std::vector<std::size_t> series;
    for (std::size_t i = 0; i < analysis.estimators().size(); ++i) {
        const HeuristicChoice& info = analysis.estimators()[i].info;
        const bool is_wanted =
            (info->admissible && std::ranges::count(shown, info) > 0) || info == highlighted;
        // An estimate counts single moves, so it has no place on a scale of slides.
        if (is_wanted && !counts_slides(play)) series.push_back(i);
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

    for (const std::size_t i : series) {
        std::vector<Point> points;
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
    if (counts_slides(play)) {
        std::vector<Point> bounds;
        bounds.reserve(positions.size());
        for (const int position : positions)
            bounds.push_back(plot.at(position, trail[position].distance.least));
        frame.paint.polyline(bounds, frame.theme.muted, thin_curve);
    }
    draw_true_distance(frame, plot, trail, positions);
}

std::string chart_title(const Play& play) {
    if (!counts_slides(play)) return tr("This game");
    const auto is_exact = [](const Reading& reading) { return reading.distance.is_exact(); };
    return std::ranges::all_of(play.analysis().trail(), is_exact) ? tr("Slides to go")
                                                                  : tr("Slides to go, at least");
}

}  // namespace

Element clock_figure(const Frame& frame, const PlayModel& model, Font font) {
    const Play& play = model.play();
    const Game& game = play.game();
    const Element time =
        at_least(figure(tr("Time"), play.hides_clock() ? "–" : clock_text(model.record().seconds), font),
                 Span::exactly(frame.paint.width_of(tr("Time"), Font::caption) + space::large));
    const Element face = at_least_high(padded(time, {space::small, 0}), frame.metrics.control);
    if (!game.is_clock_running()) return layers({{}, face});
    return layers({pressable(canvas({}, draw_pause_sign), {.label = tr("Pause the game")},
                             command::TogglePause{}, Look::quiet),
                   face});
}

Element goal_button(const Play& play, float side, bool is_named) {
    const Element name = is_named ? label(tr("Goal"), Font::caption) : Element();
    const Element picture = goal_picture(play.game().goal(), Span::exactly(side));
    return pressable(row({name, picture}, {.gap = space::tiny, .across = Place::end}), {.label = tr("Goal")},
                     command::OpenDialog{dialog::Goal{}}, Look::quiet);
}

Element status_card(const Frame& frame, const PlayModel& model) {
    constexpr float goal_side = 62;
    constexpr Span figure_width{0, 112};
    const Play& play = model.play();
    const Game& game = play.game();
    const Element moves =
        at_least(count_figure(model, Font::figure), figure_width, Span::exactly(frame.metrics.control));
    const Element time = at_least(clock_figure(frame, model, Font::figure), figure_width);
    Element distance = shows_estimates(play) ? figure(tr("True distance"), distance_text(play)) : Element();
    if (const auto own = game.kind().figure(game.puzzle())) distance = figure(own->name, own->value);
    const auto figures = [&](bool is_wordy) {
        return row({moves, time, distance, spacer(), goal_button(play, goal_side, is_wordy)},
                   {.gap = space::tiny});
    };
    return card(first_that_fits({squeezed(figures(true)), figures(false)}));
}

Element speed_card(const Play& play, const Records& records, const Splitter& splitter) {
    const Record record = play.record();
    const Standings& standings = records.standings_in_play();
    const Element solve =
        play.game().is_finished()
            ? text(record_time_text(record) + " · " +
                       tr("{number} moves a second", {{"number", decimal_text(record.moves_a_second(), 2)}}),
                   Font::label, Ink::good)
            : Element();
    return card(column({solve, card_heading(tr("Averages"), caption(category_in_brief(standings.category))),
                        averages_table(standings), splits_table(play, splitter.splits())}));
}

Element chart_card(const Frame& frame, const Play& play, const HeuristicChoice& highlighted) {
    const Analysis& analysis = play.analysis();
    const Element remark = abridged(play.game().puzzle().origin.text(), 2, Font::caption, Ink::muted);
    const auto draw = [&play, highlighted](Frame& now, Rect area) {
        draw_trail(now, area, play, highlighted);
    };
    const Element chart =
        analysis.trail().size() < 2
            ? caption(counts_slides(play) ? tr("Slide a tile, and the true distance is charted here.")
                                          : tr("Slide a tile, and the estimates are charted here."),
                      Align::centre)
            : canvas({}, draw);
    const float line = frame.paint.line_height(Font::caption);
    const Span height{2.5F * line, 4 * line};
    const Element heading = row({label(chart_title(play), Font::title).grow(), remark});
    return card(column({heading, at_least(chart, {}, height).grow()}, {.gap = space::tiny})).grow();
}

}  // namespace tilewise::ui
