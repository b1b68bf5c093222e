#include "game/ui/compare/experiment_view.h"

#include <cmath>

#include "game/ui/compare/lineup_dialog.h"
#include "game/ui/kit/plot.h"
#include "game/ui/kit/widgets.h"

namespace tilewise::ui {
namespace {

void draw_setup(Frame& frame, Rect row, ExperimentRun& trials) {
    ExperimentRun::Setup setup = trials.setup();
    const auto side = segmented(frame, row.cut_left(150, 8), {"3×3", "4×4", "5×5"}, setup.size.width - 3);
    if (side) setup.size = {*side + 3, *side + 3};
    lineup_buttons(frame, row, setup.lineup, setup.size, [&trials](const Lineup& lineup) {
        ExperimentRun::Setup changed = trials.setup();
        changed.lineup = lineup;
        trials.set(changed);
    });
    const float width = std::min(176.0F, (row.w - 80) / 3 - 8);
    setup.boards = ladder(frame, row.cut_left(width + 8, 8), "boards", count_of(setup.boards, "board"),
                          setup.boards, {1, 3, 5, 10, 20, 50, 100, 300});
    setup.farthest +=
        stepper(frame, row.cut_left(width, 8), "farthest", fmt::format("Up to {}", setup.farthest),
                setup.farthest > 2, setup.farthest < setup.reach());
    setup.seed += stepper(frame, row.cut_left(width - 8, 8), "seed", fmt::format("Seed {}", setup.seed),
                          setup.seed > 1, true);
    const ExperimentRun::Setup& before = trials.setup();
    if (side || setup.boards != before.boards || setup.farthest != before.farthest ||
        setup.seed != before.seed)
        frame.defer([&trials, setup] { trials.set(setup); });
    if (button(frame, row.cut_left(std::min(row.w, 110.0F)), trials.is_running() ? "Cancel" : "Run",
               {Look::primary, !setup.lineup.methods(setup.size).empty(), "run"}))
        frame.defer([&trials] { trials.is_running() ? trials.cancel() : trials.start(); });
}

/// Each series by name, with its mean at one distance or else why it stopped.
void draw_key(const Frame& frame, Rect area, const Findings& findings, int distance) {
    frame.paint.text(area.cut_top(24, 4), fmt::format("At distance {}", distance), Font::label,
                     frame.theme.text);
    const float height = std::min(50.0F, area.h / real(findings.series.size()));
    for (const Series& series : findings.series) {
        Rect entry = area.cut_top(height);
        draw_marker(frame, entry.cut_left(20).cut_top(18).centre() - Point{3, 0},
                    &series - findings.series.data());
        frame.paint.text(entry.cut_top(18), method_text(series.method), Font::caption, frame.theme.text);
        const auto sample = std::ranges::find(series.samples, distance, &Sample::distance);
        const bool is_known = sample != series.samples.end();
        const std::string value = !is_known                    ? series.stopped_by
                                  : sample->mean_examined == 0 ? "No search"
                                                               : mean_text(sample->mean_examined);
        frame.paint.text(entry.cut_top(20), value, is_known ? Font::label : Font::caption,
                         is_known ? frame.theme.text : frame.theme.bad);
    }
}

void draw_findings(Frame& frame, Rect area, const ExperimentRun& trials) {
    const Findings& findings = trials.findings();
    const Rect key = area.cut_right(236, 28);
    double most = 10;
    int distance = 1;
    for (const Series& series : findings.series) {
        for (const Sample& sample : series.samples) {
            most = std::max(most, sample.mean_examined);
            distance = std::max(distance, sample.distance);
        }
    }
    frame.paint.text(area.cut_bottom(20), "Moves in the shortest solution", Font::caption, frame.theme.muted,
                     Align::centre);
    const Plot plot(frame, area, Axis::between(0, trials.setup().farthest, 15), Axis::powers_of_ten(1, most));
    if (const auto pointer = pointer_in(frame, plot.area()))
        distance = std::clamp(static_cast<int>(std::lround(plot.x_under(*pointer))), 1, distance);
    frame.paint.line(plot.at(distance, 1), {plot.at(distance, 1).x, plot.area().y}, frame.theme.muted);
    for (std::size_t index = 0; index < findings.series.size(); ++index) {
        std::vector<Point> points;
        for (const Sample& sample : findings.series[index].samples) {
            if (sample.mean_examined > 0) points.push_back(plot.at(sample.distance, sample.mean_examined));
        }
        frame.paint.polyline(points, frame.theme.series_colour(index), 2);
        for (const Point point : points) draw_marker(frame, point, index);
    }
    draw_key(frame, key, findings, distance);
}

}  // namespace

void draw_experiment(Frame& frame, Rect area, ExperimentRun& trials) {
    draw_setup(frame, area.cut_top(40, gap), trials);
    Rect inside = card(frame, area.cut_top(std::min(area.h, area.w)));
    const Findings& findings = trials.findings();
    Rect top = inside.cut_top(28, 8);
    frame.paint.text(top.cut_left(330), "Mean boards examined, on a log scale", Font::title,
                     frame.theme.text);
    if (trials.is_running()) {
        progress_bar(frame, top.cut_right(236).centred(236, 5), findings.done);
    } else if (!findings.series.empty()) {
        frame.paint.text(top,
                         !findings.fault.empty() ? as_sentence(findings.fault)
                         : findings.done < 1     ? "Cancelled"
                                                 : "Point at a distance to read its means",
                         Font::caption, frame.theme.muted, Align::right);
    }
    if (!findings.series.empty()) return draw_findings(frame, inside, trials);
    frame.paint.paragraph(inside.centred(480, 90),
                          fmt::format("Press Run. Each strategy solves the same {} at each distance from 1 "
                                      "to {}, and the chart shows how its work grows.",
                                      count_of(trials.setup().boards, "board"), trials.setup().farthest),
                          Font::body, frame.theme.muted, Align::centre);
}

}  // namespace tilewise::ui
