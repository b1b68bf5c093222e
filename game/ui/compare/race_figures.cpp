#include "game/ui/compare/race_figures.h"

#include "game/model/screen/commands.h"
#include "game/ui/kit/buttons.h"

namespace tilewise::ui {
namespace {

double charted_value(const Race& race, std::size_t row) {
    return race.charted().of(race.reports()[row], race.shortest()).value_or(0);
}

bool is_cut_short(const Race& race, std::size_t row) {
    return !race.reports()[row].result.solved() && !race.is_searching(row);
}

}  // namespace

std::string lane_name(const Method& method) {
    const HeuristicChoice heuristic = method.heuristic_in_use();
    if (!heuristic) return std::string(method.strategy->label);
    return fmt::format("{} · {}", method.strategy->label, heuristic->label);
}

std::string measure_heading(const Race& race, const Measure& measure) {
    if (race.sorting().measure != &measure) return std::string(measure.label);
    return fmt::format("{}{}", race.sorting().is_descending ? "↓" : "↑", measure.label);
}

Element outcome_label(const Race& race, std::size_t row, Align align) {
    if (!race.has_started()) return label("Ready", Font::caption_bold, Ink::muted, align);
    if (race.is_searching(row)) return label("Searching…", Font::caption_bold, Ink::muted, align);
    const Result& result = race.reports()[row].result;
    Ink ink = result.solved() ? Ink::plain : Ink::bad;
    if (result.is_shortest()) ink = Ink::good;
    return label(std::string(outcome_text(result)), Font::caption_bold, ink, align);
}

Element measure_label(const Race& race, std::size_t row, const Measure& measure, Font font, Align align) {
    const std::optional<double> value = measure.of(race.reports()[row], race.shortest());
    if (!value) return label("–", font, Ink::muted, align);
    return label(measure.text(*value), font.counting(), {}, align);
}

Element row_control(const Race& race, std::size_t row, Action action) {
    const bool is_picked = race.picked() == row;
    const Control control{Role::option, lane_name(race.reports()[row].method), "Row", true, is_picked};
    return canvas({}, [control, action = std::move(action)](Frame& frame, Rect rect) {
        const Touch touch = interact(frame, rect, control);
        if (touch.clicked) action(frame);
        if (touch.hovered || control.is_selected)
            frame.paint.fill(rect, faded(frame.theme.text, control.is_selected ? 0.13F : 0.05F),
                             control_radius);
    });
}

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

std::string bar_text(const Race& race, std::size_t row) {
    const double value = charted_value(race, row);
    if (value <= 0) return "";
    return race.charted().text(value) + (is_cut_short(race, row) ? "+" : "");
}

float draw_race_bar(const Frame& frame, Rect track, const Race& race, std::size_t row, const Axis& axis) {
    constexpr float radius = 3;
    const double value = charted_value(race, row);
    if (value <= 0) return track.x;
    const Rect bar = track.cut_left(std::max(radius, track.w * axis.share(value)));
    frame.paint.fill(bar, faded(frame.theme.series_colour(row), is_cut_short(race, row) ? 0.35F : 1), radius);
    return bar.right();
}

std::string row_about(const Race& race, std::size_t row) {
    const Report& report = race.reports()[row];
    return report.result.message.empty() ? std::string(report.method.strategy->about) : report.result.message;
}

Element row_buttons(const Race& race, std::size_t row) {
    const Report& report = race.reports()[row];
    const Action study = only_if(report.method.strategy->procedure != nullptr,
                                 command::StudyPuzzle{race.puzzle(), report.method});
    const Action play = only_if(report.result.length() > 0, [&race, &report](Frame& frame) {
        frame.send(command::PlayPuzzle{race.puzzle(), report});
    });
    return ui::row({button("Open in the Lab", study).grow(), button("Play on the board", play).grow()});
}

}  // namespace tilewise::ui
