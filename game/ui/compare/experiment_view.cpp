#include "game/ui/compare/experiment_view.h"

#include <cmath>

#include "game/model/compare/commands.h"
#include "game/ui/compare/distance_table_view.h"
#include "game/ui/kit/cards.h"
#include "game/ui/kit/plot.h"
#include "game/ui/kit/scrolling.h"
#include "game/ui/kit/sliders.h"
#include "game/ui/pickers/pickers.h"

namespace tilewise::ui {
namespace {

using Setup = ExperimentRun::Setup;

/// Makes the command that gives one member of a setup another value.
template <typename Value>
auto setting(const Setup& setup, Value Setup::* member) {
    return [&setup, member](Value value) {
        Setup changed = setup;
        changed.*member = value;
        return Action(command::compare::SetUp{std::move(changed)});
    };
}

Element size_switch(const Setup& setup) {
    return switch_between<Size>("Size", {{"3×3", {3, 3}}, {"4×4", {4, 4}}, {"5×5", {5, 5}}}, setup.size,
                                setting(setup, &Setup::size));
}

Elements setup_steppers(const Setup& setup) {
    constexpr int nearest = 2;
    constexpr int last_seed = 999'999;
    return {ladder("boards", count_of(setup.boards, "board"), setup.boards, {1, 3, 5, 10, 20, 50, 100, 300},
                   setting(setup, &Setup::boards)),
            whole_stepper("farthest", fmt::format("Up to {}", setup.farthest), setup.farthest, nearest,
                          setup.reach(), setting(setup, &Setup::farthest)),
            whole_stepper("seed", fmt::format("Seed {}", setup.seed), setup.seed, 1, last_seed,
                          setting(setup, &Setup::seed))};
}

Element run_button(const ExperimentRun& experiment) {
    constexpr float roomy = 110;
    const bool has_methods = !experiment.setup().lineup.methods(experiment.setup().size).empty();
    const Element control =
        experiment.is_running()
            ? button("Cancel", command::compare::CancelExperiment{}, Look::primary)
            : obvious(
                  button("Run", only_if(has_methods, command::compare::StartExperiment{}), Look::primary));
    return at_least(control, {0, roomy});
}

Element sample_text(const Series& series, int distance) {
    if (const Sample* sample = series.sound_at(distance))
        return label(mean_text(sample->mean_examined), Font::label);
    const std::string why =
        distance > std::ssize(series.samples) ? series.stopped_by : series.gap_at(distance);
    return layers({room_for("0", Font::label), text(why, Font::caption, Ink::bad)});
}

/// Each series by name, with its mean at one distance or else why it stopped.
Element findings_key(const Frame& frame, const Findings& findings, int distance, bool is_beside) {
    constexpr float least_entry_in_ems = 11;
    Elements entries;
    for (std::size_t index = 0; index < findings.series.size(); ++index) {
        const Series& series = findings.series[index];
        const Element marker =
            canvas(CanvasSize::exactly(space::medium, frame.paint.line_height(Font::caption)),
                   [index](Frame& now, Rect rect) { draw_marker(now, rect.centre(), index); });
        const Element words =
            column({text(method_text(series.method), Font::caption), sample_text(series, distance)},
                   {.gap = space::none});
        entries.push_back(
            row({marker, with_width(words, {}).grow()}, {.gap = space::tiny, .down = Place::start}));
    }
    const float least_entry = least_entry_in_ems * frame.paint.em_of(Font::caption);
    return column({label(fmt::format("At distance {}", distance), Font::label),
                   is_beside ? column(std::move(entries))
                             : grid(std::move(entries), {.least_width = least_entry, .most_columns = 3})});
}

Element experiment_status(const ExperimentRun& experiment, bool is_phone) {
    const Findings& findings = experiment.findings();
    if (experiment.is_running()) return progress_bar(findings.done);
    if (!findings.fault.empty()) return text(as_sentence(findings.fault), Font::caption, Ink::bad);
    if (findings.series.empty()) return {};
    if (findings.done < 1) return caption("Cancelled");
    return caption(is_phone ? "Tap a distance to read its means" : "Point at a distance to read its means");
}

}  // namespace

void ExperimentView::draw_chart(Frame& frame, Rect area, int distance) {
    constexpr int marks_across = 15;
    const Findings& findings = experiment_.findings();
    double most = 10;
    for (const Series& series : findings.series) {
        for (const Sample& sample : series.samples) most = std::max(most, sample.mean_examined);
    }
    const Plot plot(frame, area, Axis::between(0, experiment_.setup().farthest, marks_across),
                    Axis::powers_of_ten(1, most));
    // As a cell it gives up a drag, so that a finger on it can scroll.
    const Touch touch = interact(frame, plot.area(), {Role::cell, "Findings", std::to_string(distance)});
    if (const auto pointer = pointer_in(frame, plot.area()))
        pointed_at_ = static_cast<int>(std::lround(plot.x_under(*pointer)));
    if (touch.clicked && !touch.focused)
        frame.send(
            command::compare::PickDistance{static_cast<int>(std::lround(plot.x_under(touch.pointer)))});
    if (const int direction = sideways_key(touch))
        frame.send(command::compare::PickDistance{distance + direction});

    const Point foot = plot.at(distance, 1);
    frame.paint.line(foot, {foot.x, plot.area().y}, frame.theme.muted);
    for (std::size_t index = 0; index < findings.series.size(); ++index) {
        const Series& series = findings.series[index];
        for (const Sample& sample : series.samples) {
            if (!sample.flaw.empty()) continue;
            const Point point = plot.at(sample.distance, sample.mean_examined);
            if (const Sample* next = series.sound_at(sample.distance + 1))
                frame.paint.line(point, plot.at(next->distance, next->mean_examined),
                                 frame.theme.series_colour(index), 2);
            draw_marker(frame, point, index);
        }
    }
}

Element ExperimentView::findings(const Frame& frame, const PartRoom& room) {
    constexpr float widest_invitation = 480;
    constexpr float key_in_ems = 18;
    const Setup& setup = experiment_.setup();
    const std::optional<int> pointed_at = std::exchange(pointed_at_, std::nullopt);
    if (experiment_.findings().series.empty()) {
        const std::string invitation = fmt::format(
            "Press Run. Each strategy solves the same {} at each distance from 1 to {}, and the chart shows "
            "how its work grows.",
            count_of(setup.boards, "board"), setup.farthest);
        return placed(text(invitation, Font::body, Ink::muted, Align::centre), Place::centre, Place::centre,
                      widest_invitation)
            .grow();
    }
    if (comparisons_.shows_table())
        return distance_table_view(frame, experiment_.findings(), room.width - 2 * frame.metrics.padding().x);
    const int distance = pointed_at ? std::clamp(*pointed_at, 1, experiment_.findings().farthest())
                                    : experiment_.picked_distance();
    const Span height = room.shape == PartRoom::Shape::sideways_phone ? Span{150, 150} : Span{200, 240};
    const Element plot = canvas({.height = height},
                                [this, distance](Frame& now, Rect rect) { draw_chart(now, rect, distance); });
    const Element chart =
        column({plot.grow(), caption("Moves in the shortest solution", Align::centre)}, {.gap = space::none})
            .grow();
    const bool is_beside = room.shape == PartRoom::Shape::wide;
    const Element key = findings_key(frame, experiment_.findings(), distance, is_beside);
    if (!is_beside) return column({chart, key}).grow();
    const Element side =
        with_width(scrolling(key).grow(0), Span::exactly(key_in_ems * frame.paint.em_of(Font::caption)));
    return row({chart, side}, {.gap = space::wide, .down = Place::stretch}).grow();
}

Element ExperimentView::view(const Frame& frame, const PartRoom& room) {
    const Setup& setup = experiment_.setup();
    const Element lineup = unbroken(lineup_picker(MethodOwner::experiment, setup.lineup, setup.size));
    const Element title =
        text(comparisons_.shows_table() ? "Distance by strategy" : "Mean boards examined, on a log scale",
             room.is_phone() ? Font::label : Font::title);
    const bool is_table_at_rest = comparisons_.shows_table() && experiment_.findings().done >= 1 &&
                                  experiment_.findings().fault.empty();
    const Element status = is_table_at_rest ? Element() : experiment_status(experiment_, room.is_phone());
    const Element form =
        switch_between<bool>("Form", {{"Chart", false}, {"Table", true}}, comparisons_.shows_table(),
                             [](bool is_table) { return command::compare::ShowTable{is_table}; });
    Elements steppers = setup_steppers(setup);
    if (!room.is_phone()) {
        constexpr float roomy_stepper = 176;
        for (Element& each : steppers) each = at_least(each, {0, roomy_stepper});
        const Element toolbar =
            row({size_switch(setup), lineup, row(std::move(steppers)), run_button(experiment_)});
        const Element figures =
            card(column({row({unbroken(title), spacer(), status, unbroken(form)}), findings(frame, room)}));
        return column({toolbar, scrolling(figures)}, {.gap = frame.metrics.gap()});
    }
    steppers.insert(steppers.begin(), size_switch(setup));
    const Element run = row({lineup, run_button(experiment_).grow()});
    const Element figures =
        card(column({row({with_width(title, {}).grow(), unbroken(form)}), status, findings(frame, room)},
                    {.gap = space::tiny}))
            .grow();
    const Element rest = scrolling(column({figures, card(grid(std::move(steppers))), room.exports}));
    return room.shape == PartRoom::Shape::upright_phone ? column({rest, run}) : column({run, rest});
}

}  // namespace tilewise::ui
