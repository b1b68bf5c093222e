#include "game/ui/compare/compare_screen.h"

#include "game/ui/compare/experiment_view.h"
#include "game/ui/kit/widgets.h"

namespace tilewise::ui {

bool CompareScreen::has_figures() const {
    switch (part_) {
        case Part::race: return session_.race.has_started() && !session_.race.is_running();
        case Part::experiment:
            return !session_.trials.findings().series.empty() && !session_.trials.is_running();
        case Part::heat_map: break;
    }
    return session_.survey.map() != nullptr;
}

void CompareScreen::save(bool as_csv) const {
    constexpr std::array names{"race", "experiment", "heat-map"};
    const Sheet sheet = part_ == Part::race
                            ? comparison_sheet(session_.race.reports(), session_.race.shortest(), as_csv)
                        : part_ == Part::experiment ? findings_sheet(session_.trials.findings())
                                                    : session_.survey.map()->sheet();
    session_.exporter.save(
        fmt::format("{}.{}", names[static_cast<std::size_t>(part_)], as_csv ? "csv" : "md"),
        [sheet, as_csv] { return as_csv ? to_csv(sheet) : to_markdown(sheet); });
}

void CompareScreen::draw(Frame& frame, Rect area) {
    Rect top = area.cut_top(40, 8);
    if (const auto part =
            segmented(frame, top.cut_left(340), {"Race", "Experiment", "Heat map"}, static_cast<int>(part_)))
        part_ = static_cast<Part>(*part);
    if (button(frame, top.cut_right(166, 8), "Save as Markdown", {Look::quiet, has_figures()})) save(false);
    if (button(frame, top.cut_right(120), "Save as CSV", {Look::quiet, has_figures()})) save(true);
    const IdScope scope(static_cast<int>(part_));
    switch (part_) {
        case Part::race: return race_.draw(frame, area);
        case Part::experiment: return draw_experiment(frame, area, session_.trials);
        case Part::heat_map: return heat_map_.draw(frame, area);
    }
}

}  // namespace tilewise::ui
