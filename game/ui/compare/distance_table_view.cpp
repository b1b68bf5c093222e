#include "game/ui/compare/distance_table_view.h"

#include "game/ui/kit/cards.h"
#include "solver/analysis/compare/comparison.h"

namespace tilewise::ui {
namespace {

Element sample_cell(const Series& series, int distance) {
    if (series.sound_at(distance) == nullptr) {
        const std::string gap = series.gap_at(distance);
        return text(gap.empty() ? "–" : gap, Font::caption, Ink::muted, Align::right);
    }
    const Sample& sample = *series.sound_at(distance);
    const std::string branching = sample.mean_branching ? fmt::format("{:.2f}", *sample.mean_branching) : "–";
    return row({label(mean_text(sample.mean_generated), Font::caption_bold.counting()),
                label(branching, Font::caption.counting(), Ink::muted)},
               {.across = Place::end});
}

Element table_of(std::span<const Series> group) {
    std::vector<TableRow> rows{{{label("d", Font::caption_bold, Ink::muted)}}};
    int distances = 0;
    for (const Series& series : group) {
        rows.front().cells.push_back(
            with_width(text(method_text(series.method), Font::caption_bold, {}, Align::right), {}).grow());
        distances = std::max(distances,
                             static_cast<int>(series.samples.size()) + (series.stopped_by.empty() ? 0 : 1));
    }
    for (int distance = 1; distance <= distances; ++distance) {
        Elements cells{label(std::to_string(distance), Font::caption, Ink::muted)};
        for (const Series& series : group)
            cells.push_back(with_width(sample_cell(series, distance), {}).grow());
        rows.push_back({std::move(cells)});
    }
    return table(std::move(rows));
}

}  // namespace

Element distance_table_view(const Frame& frame, const Findings& findings, float width) {
    constexpr float column_in_ems = 10.5F;
    const auto abreast =
        static_cast<std::size_t>(std::max(1.0F, width / (column_in_ems * frame.paint.em_of(Font::caption))));
    Elements parts{caption(
        "At each distance d: the mean of the boards generated, and of the effective branching factor.")};
    for (std::size_t first = 0; first < findings.series.size(); first += abreast)
        parts.push_back(table_of(
            std::span(findings.series).subspan(first, std::min(abreast, findings.series.size() - first))));
    parts.push_back(caption(findings.note()));
    return column(std::move(parts), {.gap = space::medium}).grow();
}

}  // namespace tilewise::ui
