#include "game/ui/compare/race_list.h"

#include "game/ui/compare/race_figures.h"
#include "game/ui/kit/buttons.h"
#include "game/ui/kit/cards.h"

namespace tilewise::ui {
namespace {

Element sort_control(const Comparisons& comparisons) {
    const Race& race = comparisons.race();
    const bool is_unfolded = comparisons.offers_measures();
    Element heading = row({with_width(caption("Bars on a log scale. Sort and chart by"), {}).grow(),
                           dropdown("Sort by", measure_heading(race, race.charted()),
                                    command::compare::OfferMeasures{!is_unfolded})});
    if (!is_unfolded) return heading;
    Elements choices;
    for (const Measure& measure : measures()) {
        choices.push_back(small_button(measure_heading(race, measure), command::compare::SortBy{&measure},
                                       &measure == &race.charted() ? Look::selected : Look::plain));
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
    const Element words =
        row({with_width(text(lane_name(race.reports()[index].method), Font::caption), {}).grow(),
             outcome_label(race, index), shown});
    const Element content = padded(column({words, bar}, {.gap = space::tiny / 2, .down = Place::centre}),
                                   {space::small, space::tiny});
    const command::compare::PickRow toggle{race.picked() == index ? std::nullopt : std::optional(index)};
    return at_least(layers({row_control(race, index, toggle), content}), {},
                    Span::exactly(frame.metrics.control));
}

Element lane_details(const Race& race, std::size_t index) {
    Elements figures;
    for (const Measure& measure : measures()) {
        figures.push_back(column({label(std::string(measure.label), Font::caption, Ink::muted),
                                  measure_label(race, index, measure, Font::label, Align::left)},
                                 {.gap = space::none}));
    }
    return padded(
        column({grid(std::move(figures)), caption(row_about(race, index)), row_buttons(race, index)}),
        {space::small, space::small});
}

}  // namespace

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

}  // namespace tilewise::ui
