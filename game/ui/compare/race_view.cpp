#include "game/ui/compare/compare_screen.h"

namespace tilewise::ui {
namespace {

double charted_value(const Race& race, std::size_t row) {
    return race.charted().of(race.reports()[row], race.shortest()).value_or(0);
}

bool is_cut_short(const Race& race, std::size_t row) {
    return !race.reports()[row].result.solved() && !race.is_searching(row);
}

/// "A* · Manhattan"
std::string lane_name(const Race& race, std::size_t row) {
    const Method& method = race.reports()[row].method;
    const HeuristicChoice heuristic = method.heuristic_in_use();
    if (!heuristic) return std::string(method.strategy->label);
    return fmt::format("{} · {}", method.strategy->label, heuristic->label);
}

/// "↑Examined", if the race is sorted by it.
std::string measure_heading(const Race& race, const Measure& measure) {
    if (race.sorting().measure != &measure) return std::string(measure.label);
    return fmt::format("{}{}", race.sorting().is_descending ? "↓" : "↑", measure.label);
}

Element outcome_label(const Race& race, std::size_t row) {
    if (!race.has_started()) return label(tr_in("a search", "Ready"), Font::caption_bold, Ink::muted);
    if (race.is_searching(row)) return label(tr("Searching…"), Font::caption_bold, Ink::muted);
    const Result& result = race.reports()[row].result;
    Ink ink = result.solved() ? Ink::plain : Ink::bad;
    if (result.is_shortest()) ink = Ink::good;
    return label(std::string(outcome_text(result)), Font::caption_bold, ink);
}

Element measure_label(const Race& race, std::size_t row, const Measure& measure, Font font, Align align) {
    const std::optional<double> value = measure.of(race.reports()[row], race.shortest());
    if (!value) return label("–", font, Ink::muted, align);
    return label(measure.text(*value), font.counting(), {}, align);
}

/// Lies under a row, and does something when that is pressed.
Element row_control(const Race& race, std::size_t row, Action action) {
    const bool is_picked = race.picked() == row;
    const Control control{Role::option, lane_name(race, row), tr("Row"), true, is_picked};
    return canvas({}, [control, action = std::move(action)](Frame& frame, Rect rect) {
        const Touch touch = interact(frame, rect, control);
        if (touch.clicked) action(frame);
        if (touch.hovered || control.is_selected)
            frame.paint.fill(rect, faded(frame.theme.text, control.is_selected ? 0.13F : 0.05F),
                             control_radius);
    });
}

/// The log scale of the charted measure.
Axis race_axis(const Race& race) {
    constexpr double most_before_the_start = 1000;
    double least = 1;
    double most = 0;
    for (std::size_t row = 0; row < race.reports().size(); ++row) {
        const double value = charted_value(race, row);
        if (value > 0) least = std::min(least, value);
        most = std::max(most, value);
    }
    Axis axis = Axis::powers_of_ten(least, most > 0 ? most : most_before_the_start);
    axis.text = race.charted().text;
    return axis;
}

/// "1,234", with a plus if the search was cut short; empty if the row has no bar.
std::string bar_text(const Race& race, std::size_t row) {
    const double value = charted_value(race, row);
    if (value <= 0) return "";
    return race.charted().text(value) + (is_cut_short(race, row) ? "+" : "");
}

/// Returns the bar's right end.
float draw_race_bar(const Frame& frame, Rect track, const Race& race, std::size_t row, const Axis& axis) {
    const Rect whole = track;
    constexpr float radius = 3;
    const double value = charted_value(race, row);
    if (value <= 0) return track.x;
    const Rect bar = track.cut_left(std::max(radius, track.w * axis.share(value)));
    frame.paint.fill(frame.sided(bar, whole),
                     faded(frame.theme.series_colour(row), is_cut_short(race, row) ? 0.35F : 1), radius);
    return bar.right();
}

/// Why its search ended, or else what its strategy does.
std::string row_about(const Race& race, std::size_t row) {
    const Report& report = race.reports()[row];
    return report.result.message.empty() ? std::string(report.method.strategy->about) : why_unsolved(report);
}

/// Open it in the Lab, or play it.
Element row_buttons(const Race& race, std::size_t row) {
    const Report& report = race.reports()[row];
    const Action study = only_if(report.method.strategy->procedure != nullptr,
                                 command::StudyPuzzle{race.puzzle(), report.method});
    const Action play =
        only_if(report.result.length() > 0,
                lazily([&race, &report] { return command::PlayPuzzle{race.puzzle(), report}; }));
    return ui::row({button(tr("Open in the Lab"), study).grow(),
                    // Translators: play a solution back.
                    button(tr("Play on the board"), play).grow()});
}

Element sort_control(const Comparisons& comparisons) {
    const Race& race = comparisons.race();
    const bool is_unfolded = comparisons.offers_measures();
    const bool is_about_sorting = is_unfolded || race.sorting().measure != nullptr;
    // Translators: a choice of measures follows each.
    const std::string words =
        is_about_sorting ? tr("Bars on a log scale. Sort and chart by") : tr("On a log scale, the bars show");
    Element heading =
        row({flexible(caption(words)), dropdown(tr("Sort by"), measure_heading(race, race.charted()),
                                                command::compare::OfferMeasures{!is_unfolded})});
    if (!is_unfolded) return heading;
    Elements choices;
    for (const Measure& measure : measures()) {
        choices.push_back(small_button(measure_heading(race, measure), command::compare::SortBy{&measure},
                                       &measure == race.sorting().measure ? Look::selected : Look::plain));
    }
    return column({heading, grid(std::move(choices), {.gap = space::tiny}),
                   caption(std::string(race.charted().about))});
}

Element list_lane(const Frame& frame, const Race& race, std::size_t index, const Axis& axis) {
    constexpr float bar_height = 10;
    const Element bar =
        canvas({.height = Span::exactly(bar_height)}, [&race, index, axis](Frame& now, Rect rect) {
            now.paint.fill(rect, now.theme.well, bar_height / 3);
            draw_race_bar(now, rect, race, index, axis);
        });
    const std::string value = bar_text(race, index);
    const Element shown = value.empty()
                              ? measure_label(race, index, race.charted(), Font::caption_bold, Align::right)
                              : label(value, Font::caption_bold.counting(), {}, Align::right);
    const Result& result = race.reports()[index].result;
    const Element length =
        result.solved() ? caption_label(tr_count("{n} move", "{n} moves", result.length())) : Element();
    const Element outcome = outcome_label(race, index);
    const Element words = row({flexible(text(lane_name(race, index), Font::caption)),
                               first_that_fits({row({outcome, length}), outcome})});
    // Every bar's track is of one length, so that they can be compared.
    const Element measured =
        row({bar.grow(), layers({room_for("00,000,000+", Font::caption_bold.counting()), shown})});
    const Element content = padded(column({words, measured}, {.gap = space::none, .down = Place::centre}),
                                   {space::small, space::tiny});
    const command::compare::PickRow toggle{race.picked() == index ? std::nullopt : std::optional(index)};
    return at_least_high(layers({row_control(race, index, toggle), content}), frame.metrics.control);
}

Element lane_details(const Race& race, std::size_t index) {
    Elements figures;
    for (const Measure& measure : measures()) {
        figures.push_back(column({caption_label(std::string(measure.label)),
                                  measure_label(race, index, measure, Font::label, Align::left)},
                                 {.gap = space::none}));
    }
    return padded(
        column({grid(std::move(figures)), caption(row_about(race, index)), row_buttons(race, index)}),
        {space::small, space::small});
}

/// A race where its table has no room: a bar of one measure for each strategy, and all of them for the one
/// that is picked.
Element race_list(const Frame& frame, const Comparisons& comparisons) {
    const Race& race = comparisons.race();
    const Axis axis = race_axis(race);
    Elements lanes;
    for (const std::size_t index : race.order()) {
        lanes.push_back(column({list_lane(frame, race, index, axis),
                                race.picked() == index ? lane_details(race, index) : Element()},
                               {.gap = space::none}));
    }
    return column({sort_control(comparisons), column(std::move(lanes), {.gap = space::none})},
                  {.gap = space::tiny});
}

std::string race_advice(const Race& race, bool has_table) {
    if (!race.refusal().empty()) return race.refusal();
    if (!race.has_started())
        return tr(
            // Translators: "All" are the searches.
            "Press Race. All examine boards at the same pace, so the one that needs the fewest ends first.");
    return has_table ? tr("Pick a row to see it in the Lab or on the board. Pick a heading to sort and chart "
                          "by it.")
                     : tr("Pick a row for all its figures, and to see it in the Lab or on the board.");
}

Element race_button(const Race& race) {
    if (race.is_running()) return button(tr("Stop"), command::compare::StopRace{}, Look::primary);
    return obvious(button(tr_in("a verb", "Race"), only_if(race.can_start(), command::compare::StartRace{}),
                          Look::primary));
}

void draw_race_chart(Frame& frame, Rect area, const Race& race) {
    constexpr float thickest_bar = 20;
    constexpr float bar_in_lanes = 0.62F;
    const Painter& paint = frame.paint;
    const Axis axis = race_axis(race);
    const std::vector<std::size_t> order = race.order();
    const Font value_font = Font::caption_bold.counting();
    float names_width = 0;
    float values_width = paint.width_of(axis.text(axis.most) + "+", value_font);
    for (const std::size_t index : order) {
        names_width = std::max(names_width, paint.width_of(lane_name(race, index), Font::caption));
        values_width = std::max(values_width, paint.width_of(bar_text(race, index), value_font));
    }
    const Rect names = area.cut_left(names_width, space::wide);
    area.cut_right(values_width, space::small);
    const Plot plot(frame, area, axis, {});
    for (int place = 0; place < std::ssize(order); ++place) {
        const std::size_t index = order[place];
        const Rect lane = plot.area().row(place, static_cast<int>(order.size()));
        paint.text({names.x, lane.y, names.w, lane.h}, lane_name(race, index), Font::caption,
                   frame.theme.text);
        const Rect track = lane.centred(lane.w, std::min(lane.h * bar_in_lanes, thickest_bar));
        const float end = draw_race_bar(frame, track, race, index, axis);
        paint.text({end + space::small, lane.y, values_width, lane.h}, bar_text(race, index), value_font,
                   frame.theme.text);
    }
}

Element race_chart_card(const Frame& frame, const Race& race) {
    constexpr float roomy_lane = 32;
    const float line = frame.paint.line_height(Font::caption);
    const float lanes = real(race.reports().size());
    const Span height = Span{lanes * line, lanes * roomy_lane} + (line + space::small);
    const Element heading = row({label(std::string(race.charted().label), Font::title),
                                 // Translators: it follows a chart's title.
                                 caption(tr("on a log scale: each line is ten times the last"))});
    const Element chart =
        canvas({.height = height}, [&race](Frame& now, Rect rect) { draw_race_chart(now, rect, race); });
    return card(column({heading, unmirrored(chart)}, {.gap = space::none}));
}

Element sorting_heading(const Frame& frame, const Race& race, const Measure& measure,
                        const Measure*& pointed_at) {
    const float width = frame.paint.width_of(fmt::format("↑{}", measure.label), Font::caption);
    const auto draw = [&race, &measure, &pointed_at](Frame& now, Rect rect) {
        const bool is_sorted = race.sorting().measure == &measure;
        const Touch touch =
            interact(now, rect, {Role::option, std::string(measure.label), tr("Sort by"), true, is_sorted});
        if (touch.hovered) pointed_at = &measure;
        if (touch.clicked) now.send(command::compare::SortBy{&measure});
        const Colour unsorted = touch.hovered ? now.theme.text : now.theme.muted;
        now.paint.text(rect, measure_heading(race, measure), Font::caption,
                       is_sorted ? now.theme.accent : unsorted, now.is_mirrored ? Align::left : Align::right);
    };
    return canvas(CanvasSize::exactly(width, frame.metrics.small_control), draw).grow();
}

Element table_card(const Frame& frame, const Race& race, Font font) {
    auto& pointed_at = frame.memory.recall<const Measure*>();  // in the last frame
    TableRow headings{
        {caption_label(tr("Strategy")).grow(),
         layers({room_for(tr("Searching…"), Font::caption_bold), caption_label(tr("Outcome"))})}};
    for (const Measure& measure : measures())
        headings.cells.push_back(sorting_heading(frame, race, measure, pointed_at));
    std::vector<TableRow> rows{std::move(headings)};
    for (const std::size_t index : race.order()) {
        TableRow line{{text(lane_name(race, index), font), outcome_label(race, index)},
                      row_control(race, index, command::compare::PickRow{index})};
        for (const Measure& measure : measures())
            line.cells.push_back(measure_label(race, index, measure, font, Align::right));
        rows.push_back(std::move(line));
    }

    const std::optional<std::size_t> picked = race.picked();
    std::string words = picked ? row_about(race, *picked) : race_advice(race, true);
    if (const Measure* const pointed = std::exchange(pointed_at, nullptr)) words = pointed->about;
    const Element footer =
        row({flexible(caption(words)), picked ? unbroken(row_buttons(race, *picked)) : Element()});
    return card(column({table(std::move(rows), {.row_height = {30, 36}, .overhang = space::small}),
                        at_least_high(footer, frame.metrics.control)},
                       {.gap = space::tiny}));
}

}  // namespace

Element race_view(const Frame& frame, const Comparisons& comparisons, const PartRoom& room) {
    // The form must not change as the figures grow, so it goes by the room alone.
    constexpr float least_ems_for_table = 69;
    constexpr float least_ems_for_body_font = 88;
    const Race& race = comparisons.race();
    const bool is_phone = frame.metrics.is_phone;
    const bool is_refused = !race.refusal().empty();
    const float ems = room.width / frame.paint.em_of(Font::caption);
    const float gap = frame.metrics.gap();
    const Element board = board_picker(race.puzzle());
    const Element lineup = lineup_picker(MethodOwner::race, race.lineup(), race.puzzle().goal.size());
    const Element start = at_least(race_button(race), start_button_width);
    const Element classic = button(tr("Run the classic exercise"), command::compare::RunClassicExercise{});
    const std::string shortest =
        // Translators: the moves in the shortest solution.
        race.shortest() ? " · " + tr("shortest {length}", {{"length", *race.shortest()}}) : "";
    const Element title =
        with_width(abridged(race.puzzle().origin.text() + shortest, 2, Font::body, Ink::muted), {});
    const Element offers = is_refused ? row(offers_for_unsolvable(race.puzzle())) : Element();

    if (!is_phone && ems >= least_ems_for_table) {
        const Element toolbar = row({unbroken(board), unbroken(lineup), start, title.grow(), classic});
        const Font font = ems >= least_ems_for_body_font ? Font::body : Font::caption;
        const Elements cards{offers, table_card(frame, race, font), race_chart_card(frame, race)};
        return column({toolbar, scrolling(column(cards, {.gap = gap}))}, {.gap = gap});
    }
    const Element advice = text(race_advice(race, false), Font::caption, is_refused ? Ink::bad : Ink::muted);
    const Element list = card(column({title, is_refused ? advice : Element(), offers,
                                      race_list(frame, comparisons), is_refused ? Element() : advice},
                                     {.gap = space::tiny}));
    if (room.shape == PartRoom::Shape::upright_phone) {
        const Element choices = row({board.grow(), unbroken(lineup)});
        return column({scrolling(column({choices, list, classic, room.exports})), start});
    }
    const Element toolbar =
        row({unbroken(board), unbroken(lineup), start, spacer(), is_phone ? Element() : classic});
    return column({toolbar, scrolling(column({list, is_phone ? classic : Element(), room.exports}))},
                  {.gap = gap});
}

}  // namespace tilewise::ui
