#include "solver/analysis/compare/charts.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "solver/support/words.h"

namespace tilewise {
namespace {

using Anchor = Drawing::Anchor;

/// Okabe and Ito's, which stay apart for colour-blind eyes.
constexpr std::array<Drawing::Colour, 7> series_colours{0x0072b2, 0xd55e00, 0x009e73, 0xcc79a7,
                                                        0xe69f00, 0x56b4e9, 0x000000};

/// The frame of a chart, with numbers along its sides.
struct Axes {
    static constexpr double left = 84;
    static constexpr double width = 640;
    static constexpr double height = 380;

    /// Both are shares of a side, from the lower left.
    Drawing::Point at(double across, double up) const {
        return {left + across * width, top + (1 - up) * height};
    }

    void name(const std::string& across, const std::string& up) const {
        drawing.lines.push_back({{at(0, 1), at(0, 0), at(1, 0)}});
        drawing.labels.push_back({{left + width / 2, top + height + 38}, across});
        drawing.labels.push_back({{12, top - 14}, up, Anchor::start});
        drawing.height = static_cast<int>(top + height) + 52;
    }
    void mark_across(double share, std::string text) const {
        drawing.labels.push_back(
            {{at(share, 0).x, top + height + 18}, std::move(text), Anchor::middle, Drawing::grey});
    }
    void mark_up(double share, std::string text) const {
        drawing.lines.push_back({{at(0, share), at(1, share)}, Drawing::pale});
        drawing.labels.push_back(
            {{left - 8, at(0, share).y + 4}, std::move(text), Anchor::end, Drawing::grey});
    }

    Drawing& drawing;
    double top;
};

Drawing::Colour towards_white(Drawing::Colour colour, double share) {
    Drawing::Colour mixed = 0;
    for (const int shift : {16, 8, 0}) {
        const double part = colour >> shift & 255;
        mixed |= static_cast<Drawing::Colour>(std::lround(part + (255 - part) * share)) << shift;
    }
    return mixed;
}

}  // namespace

Drawing race_chart(std::span<const Report> reports, const Measure& measure, std::optional<int> shortest) {
    constexpr double longest_bar = 620;
    std::vector<Method> methods;
    double most = 0;
    for (const Report& report : reports) {
        methods.push_back(report.method);
        most = std::max(most, measure.of(report, shortest).value_or(0));
    }
    Drawing drawing;
    double top =
        drawing.add_heading(fmt::format("{}, from {} to {}", measure.heading, to_text(reports.front().start),
                                        to_text(reports.front().goal)),
                            conventions_note(methods));
    for (const Report& report : reports) {
        const std::optional<double> value = measure.of(report, shortest);
        const double length = value && most > 0 ? std::max(1.0, longest_bar * *value / most) : 0;
        drawing.labels.push_back({{12, top + 10}, method_text(report.method), Anchor::start});
        drawing.boxes.push_back({{12, top + 16}, length, 16, series_colours.front()});
        drawing.labels.push_back({{20 + length, top + 28},
                                  value ? measure.text(*value) : std::string(outcome_text(report.result)),
                                  Anchor::start,
                                  Drawing::grey});
        top += 44;
    }
    drawing.height = static_cast<int>(top) + 4;
    return drawing;
}

Drawing experiment_chart(const Findings& findings) {
    int farthest = 1;
    double most = 10;
    for (const Series& series : findings.series) {
        for (const Sample& sample : series.samples) {
            farthest = std::max(farthest, sample.distance);
            most = std::max(most, sample.mean_examined);
        }
    }
    const int powers = static_cast<int>(std::ceil(std::log10(most)));
    Drawing drawing;
    const Axes axes{drawing, drawing.add_heading("The work of each strategy, by distance from the goal",
                                                 conventions_note(methods_of(findings))) +
                                 16.0};
    for (int power = 0; power <= powers; ++power)
        axes.mark_up(1.0 * power / powers, with_commas(std::llround(std::pow(10, power))));
    for (int distance = 0; distance <= farthest; distance += 1 + farthest / 20)
        axes.mark_across(1.0 * distance / farthest, std::to_string(distance));
    axes.name("Moves in the shortest solution", "Mean boards examined (log scale)");
    for (std::size_t index = 0; index < findings.series.size(); ++index) {
        const Series& series = findings.series[index];
        const Drawing::Colour colour = series_colours[index % series_colours.size()];
        Drawing::Line line{.colour = colour, .width = 2};
        for (const Sample& sample : series.samples) {
            const Drawing::Point point = axes.at(1.0 * sample.distance / farthest,
                                                 std::log10(std::max(sample.mean_examined, 1.0)) / powers);
            line.points.push_back(point);
            drawing.boxes.push_back(
                {.corner = {point.x - 3, point.y - 3}, .width = 6, .height = 6, .fill = colour, .radius = 3});
        }
        drawing.lines.push_back(std::move(line));
        const double baseline = drawing.height + 10;
        drawing.boxes.push_back({{Axes::left, baseline - 7}, 18, 5, colour});
        drawing.labels.push_back({{Axes::left + 26, baseline}, method_text(series.method), Anchor::start});
        drawing.height += 20;
    }
    return drawing;
}

Drawing heat_map_chart(const HeatMap& map, std::string_view heuristic) {
    const double columns = map.greatest.distance + 1;
    const double rows = std::max(map.greatest.estimate, map.greatest.distance) + 1;
    Drawing drawing;
    const Axes axes{drawing,
                    drawing.add_heading(
                        fmt::format("{} against the true distance", heuristic),
                        map.summary() + " Darker cells hold more boards, and red ones are overestimated.") +
                        16.0};
    const int rows_a_mark = 5 * (1 + static_cast<int>(rows) / 75);
    for (int estimate = 0; estimate < rows; estimate += rows_a_mark)
        axes.mark_up((estimate + 0.5) / rows, std::to_string(estimate));
    for (int distance = 0; distance < columns; distance += 5)
        axes.mark_across((distance + 0.5) / columns, std::to_string(distance));
    axes.name("Moves in the shortest solution", "Estimate");
    drawing.lines.push_back({{axes.at(0, 0), axes.at(1, columns / rows)}});
    for (const auto& [place, cell] : map.cells) {
        const double fullness = std::log1p(cell.boards) / std::log1p(map.most_in_a_cell);
        const Drawing::Colour colour = series_colours[place.estimate > place.distance ? 1 : 0];
        drawing.boxes.push_back({axes.at(place.distance / columns, (place.estimate + 1) / rows),
                                 Axes::width / columns, Axes::height / rows,
                                 towards_white(colour, 0.85 * (1 - fullness))});
    }
    return drawing;
}

}  // namespace tilewise
