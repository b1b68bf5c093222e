#include "game/ui/lab/report_dialog.h"

#include "game/ui/kit/board_art.h"
#include "game/ui/kit/widgets.h"
#include "solver/analysis/trace/tree_export.h"
#include "solver/support/words.h"

namespace tilewise::ui {

ReportDialog::ReportDialog(Session& session)
    : session_(session), report_(session.lab.report()), walker_(session.lab.puzzle().start) {}

void ReportDialog::draw_figures(const Frame& frame, Rect area) const {
    const Painter& paint = frame.paint;
    const Result& result = report_->result;
    for (const auto& [name, board] :
         {std::pair("Start", &report_->start), std::pair("Goal", &report_->goal)}) {
        Rect place = area.cut_left(112, 14);
        draw_still_board(frame, field(frame, place, name, 112), *board, report_->goal);
    }
    area.cut_left(10);
    const Rect row = area.cut_top(60, 10);
    const Counts counts = result.counts.value_or(Counts());
    const std::optional<double> efficiency = result.efficiency();
    draw_figure(frame, row.column(0, 4), "Moves", result.solved() ? with_commas(result.length()) : "None",
                Font::headline);
    draw_figure(frame, row.column(1, 4), "Examined", with_commas(counts.examined), Font::headline);
    draw_figure(frame, row.column(2, 4), "Generated", with_commas(counts.generated), Font::headline);
    draw_figure(frame, row.column(3, 4), "Efficiency",
                efficiency ? fmt::format("{:.4g}", *efficiency) : "None", Font::headline);
    if (!result.solved()) {
        paint.paragraph(area, result.message, Font::body, frame.theme.text);
        return;
    }
    paint.text(area.cut_top(24),
               result.is_shortest()
                   ? "Proven shortest."
                   : fmt::format("Not proven shortest: this search shows only that it takes at least {}.",
                                 with_commas(result.lower_bound)),
               Font::label, result.is_shortest() ? frame.theme.good : frame.theme.text);
    constexpr std::size_t more_than_fit = 120;
    paint.text(area.cut_top(24),
               "The blank goes " +
                   to_text(std::span(result.moves).first(std::min(result.moves.size(), more_than_fit))),
               Font::body, frame.theme.muted);
}

void ReportDialog::draw_path(Frame& frame, Rect area) {
    constexpr int columns = 7;
    const Moves& moves = report_->result.moves;
    const int length = report_->result.length();
    scroller_.draw(frame, area, length / columns + 1, 128, [&](Rect row, std::int64_t index) {
        for (int at = static_cast<int>(index) * columns; at <= length && at < (index + 1) * columns; ++at) {
            while (walked_ < at) walker_.slide(moves[walked_++]);
            while (walked_ > at) walker_.slide(opposite(moves[--walked_]));
            Rect place = row.column(at % columns, columns, 10).cut_top(128);
            const std::string caption =
                at == 0
                    ? "Start"
                    : fmt::format("{}. {} ({} {})", with_commas(at), letter_of(moves[at - 1]),
                                  walker_.tile_moved_by(opposite(moves[at - 1])), tile_arrow(moves[at - 1]));
            frame.paint.text(place.cut_top(24), caption, Font::caption, frame.theme.muted, Align::centre);
            draw_still_board(frame, place.inset(2), walker_, report_->goal);
        }
    });
}

void ReportDialog::draw_buttons(Frame& frame, Rect row) const {
    Exporter& exporter = session_.exporter;
    const auto offer = [&](std::string_view label) {
        return button(frame, row.cut_left(button_width(frame, label), 8), label);
    };
    if (report_ && offer("Save as text")) {
        exporter.save("report.txt", [report = *report_] {
            return summary_text(report, Notation::blank) +
                   (report.result.solved() ? "\n\n" + path_text(report, Notation::blank) : "") + "\n";
        });
    }
    const auto save_tree = [&](const char* name, auto format) {
        exporter.save(name, [trace = session_.lab.trace(), step = session_.lab.moment()->step(), format] {
            Moment moment(*trace);
            moment.go_to(step);
            return format(moment, Notation::blank);
        });
    };
    if (offer("Save tree as SVG")) save_tree("tree.svg", to_svg);
    if (offer("Save tree as DOT")) save_tree("tree.dot", to_dot);
    if (report_ && report_->result.length() > 0 &&
        button(frame, row.cut_right(170), "Play the solution", {.look = Look::primary})) {
        frame.defer(
            [&session = session_, report = report_] { session.play_on(session.lab.puzzle(), report); });
        frame.close_dialog = true;
    }
}

void ReportDialog::draw(Frame& frame, Rect content) {
    if (session_.lab.moment() == nullptr || (report_ && report_->start != session_.lab.puzzle().start)) {
        frame.close_dialog = true;
        return;
    }
    draw_buttons(frame, content.cut_bottom(44, gap));
    if (report_) {
        draw_figures(frame, content.cut_top(140, gap));
        if (report_->result.solved()) draw_path(frame, content);
        return;
    }
    frame.paint.paragraph(content,
                          fmt::format("The picture holds the tree as it stands at this step, up to its first "
                                      "{}. The report comes when the search ends.",
                                      count_of(most_nodes_exported(walker_.size()), "node")),
                          Font::body, frame.theme.muted);
}

}  // namespace tilewise::ui
