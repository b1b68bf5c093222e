#include "game/ui/compare/race_view.h"

#include "game/ui/compare/race_figures.h"
#include "game/ui/compare/race_list.h"
#include "game/ui/kit/buttons.h"
#include "game/ui/kit/cards.h"
#include "game/ui/kit/scrolling.h"
#include "game/ui/pickers/pickers.h"

namespace tilewise::ui {
namespace {

std::string race_advice(const Race& race, bool has_table) {
    if (!race.refusal().empty()) return race.refusal();
    if (!race.has_started())
        return "Press Race. All examine boards at the same pace, so the one that needs the fewest ends "
               "first.";
    return has_table
               ? "Pick a row to see it in the Lab or on the board. Pick a heading to sort and chart by it."
               : "Pick a row for all its figures, and to see it in the Lab or on the board.";
}

std::string race_title(const Race& race) {
    return race.puzzle().origin + (race.shortest() ? fmt::format(" · shortest {}", *race.shortest()) : "");
}

Element race_button(const Race& race) {
    constexpr float roomy = 110;
    const Element control =
        race.is_running() ? button("Stop", command::compare::StopRace{}, Look::primary)
                          : obvious(button("Race", only_if(race.can_start(), command::compare::StartRace{}),
                                           Look::primary));
    return at_least(control, {0, roomy});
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
        names_width =
            std::max(names_width, paint.width_of(lane_name(race.reports()[index].method), Font::caption));
        values_width = std::max(values_width, paint.width_of(bar_text(race, index), value_font));
    }
    const Rect names = area.cut_left(names_width, space::wide);
    area.cut_right(values_width, space::small);
    const Plot plot(frame, area, axis, {});
    for (int place = 0; place < std::ssize(order); ++place) {
        const std::size_t index = order[place];
        const Rect lane = plot.area().row(place, static_cast<int>(order.size()));
        paint.text({names.x, lane.y, names.w, lane.h}, lane_name(race.reports()[index].method), Font::caption,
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
                                 caption("on a log scale: each line is ten times the last")});
    const Element chart =
        canvas({.height = height}, [&race](Frame& now, Rect rect) { draw_race_chart(now, rect, race); });
    return card(column({heading, chart}, {.gap = space::none}));
}

}  // namespace

Element RaceView::heading_of(const Frame& frame, const Measure& measure) {
    const float width = frame.paint.width_of(fmt::format("↑{}", measure.label), Font::caption);
    return canvas(CanvasSize::exactly(width, frame.metrics.small_control),
                  [this, &measure](Frame& now, Rect rect) {
                      const bool is_sorted = race_.sorting().measure == &measure;
                      const Touch touch = interact(
                          now, rect, {Role::option, std::string(measure.label), "Sort by", true, is_sorted});
                      if (touch.hovered) pointed_at_ = &measure;
                      if (touch.clicked) now.send(command::compare::SortBy{&measure});
                      const Colour unsorted = touch.hovered ? now.theme.text : now.theme.muted;
                      now.paint.text(rect, measure_heading(race_, measure), Font::caption,
                                     is_sorted ? now.theme.accent : unsorted, Align::right);
                  })
        .grow();
}

Element RaceView::table_card(const Frame& frame, Font font) {
    constexpr Span row_height{30, 36};
    TableRow headings{
        {label("Strategy", Font::caption, Ink::muted).grow(),
         layers({room_for("Searching…", Font::caption_bold), label("Outcome", Font::caption, Ink::muted)})}};
    for (const Measure& measure : measures()) headings.cells.push_back(heading_of(frame, measure));
    std::vector<TableRow> rows{std::move(headings)};
    for (const std::size_t index : race_.order()) {
        TableRow line{{text(lane_name(race_.reports()[index].method), font), outcome_label(race_, index)},
                      row_control(race_, index, command::compare::PickRow{index})};
        for (const Measure& measure : measures())
            line.cells.push_back(measure_label(race_, index, measure, font, Align::right));
        rows.push_back(std::move(line));
    }

    const std::optional<std::size_t> picked = race_.picked();
    std::string words = picked ? row_about(race_, *picked) : race_advice(race_, true);
    if (const Measure* const pointed_at = std::exchange(pointed_at_, nullptr)) words = pointed_at->about;
    const Element footer = row(
        {with_width(caption(words), {}).grow(), picked ? unbroken(row_buttons(race_, *picked)) : Element()});
    return card(column({table(std::move(rows), {.row_height = row_height, .overhang = space::small}),
                        at_least(footer, {}, Span::exactly(frame.metrics.control))},
                       {.gap = space::tiny}));
}

Element RaceView::view(const Frame& frame, const PartRoom& room) {
    // The form must not change as the figures grow, so it goes by the room alone.
    constexpr float least_ems_for_table = 69;
    constexpr float least_ems_for_body_font = 88;
    const float ems = room.width / frame.paint.em_of(Font::caption);
    const float gap = frame.metrics.gap();
    const Element board = board_picker(race_.puzzle());
    const Element lineup = lineup_picker(MethodOwner::race, race_.lineup(), race_.puzzle().goal.size());
    const Element classic = button("Run the classic exercise", command::compare::RunClassicExercise{});
    const Element title = with_width(abridged(race_title(race_), 2, Font::body, Ink::muted), {});
    const Element offers = race_.refusal().empty() ? Element() : row(offers_for_unsolvable(race_.puzzle()));

    if (!room.is_phone() && ems >= least_ems_for_table) {
        const Element toolbar =
            row({unbroken(board), unbroken(lineup), race_button(race_), title.grow(), classic});
        const Font font = ems >= least_ems_for_body_font ? Font::body : Font::caption;
        return column(
            {toolbar, scrolling(column({offers, table_card(frame, font), race_chart_card(frame, race_)},
                                       {.gap = gap}))},
            {.gap = gap});
    }
    const Element advice =
        text(race_advice(race_, false), Font::caption, race_.refusal().empty() ? Ink::muted : Ink::bad);
    const bool is_refused = !race_.refusal().empty();
    const Element list = card(column({title, is_refused ? advice : Element(), offers,
                                      race_list(frame, comparisons_), is_refused ? Element() : advice},
                                     {.gap = space::tiny}));
    if (room.shape == PartRoom::Shape::upright_phone) {
        return column(
            {scrolling(column({row({board.grow(), unbroken(lineup)}), list, classic, room.exports})),
             race_button(race_)});
    }
    const bool is_phone = room.is_phone();
    const Element toolbar = row(
        {unbroken(board), unbroken(lineup), race_button(race_), spacer(), is_phone ? Element() : classic});
    return column({toolbar, scrolling(column({list, is_phone ? classic : Element(), room.exports}))},
                  {.gap = gap});
}

}  // namespace tilewise::ui
