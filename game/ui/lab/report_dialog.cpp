#include "game/ui/lab/report_dialog.h"

#include "game/model/commands.h"
#include "game/ui/board/board_art.h"
#include "game/ui/kit/buttons.h"
#include "game/ui/kit/cards.h"
#include "game/ui/kit/scrolling.h"
#include "solver/analysis/trace/tree_export.h"
#include "solver/support/words.h"

namespace tilewise::ui {
namespace {

Element report_verdict(const Result& result) {
    if (!result.solved()) return text(result.message);
    const Element proof =
        result.is_shortest()
            ? text("Proven shortest.", Font::label, Ink::good)
            : text(fmt::format("Not proven shortest: this search shows only that it takes at least {}.",
                               with_commas(result.lower_bound)),
                   Font::label);
    constexpr std::size_t more_than_fit = 200;
    const std::string moves =
        to_text(std::span(result.moves).first(std::min(result.moves.size(), more_than_fit)));
    return column({proof, abridged("The blank goes " + moves, 1, Font::body, Ink::muted)},
                  {.gap = space::tiny});
}

Element report_figures(const Report& report) {
    constexpr Span board_side{64, 112};
    const Result& result = report.result;
    const Counts counts = result.counts.value_or(Counts());
    const std::optional<double> efficiency = result.efficiency();
    const Element figures = grid(
        {figure("Moves", result.solved() ? with_commas(result.length()) : "None", Font::headline),
         figure("Examined", with_commas(counts.examined), Font::headline),
         figure("Generated", with_commas(counts.generated), Font::headline),
         figure("Efficiency", efficiency ? fmt::format("{:.4g}", *efficiency) : "None", Font::headline)});
    const auto boards = [&](float side) {
        return row({field("Start", still_board(report.start, report.goal, Span::exactly(side))),
                    field("Goal", still_board(report.goal, report.goal, Span::exactly(side)))},
                   {.gap = space::medium, .down = Place::start});
    };
    const Element verdict = report_verdict(result);
    const Element beside = column({figures, with_width(verdict, {})});
    return first_that_fits(
        {row({boards(board_side.natural), beside.grow()}, {.gap = space::wide, .down = Place::start}),
         column({row({boards(board_side.least), figures.grow()}, {.gap = space::medium}), verdict})});
}

Element path_step(const PathBoards& path, int at) {
    constexpr float board_side = 96;
    const Report& report = path.report();
    const Board board = path.after(at);
    std::string words = "Start";
    if (at > 0) {
        const Move move = report.result.moves[at - 1];
        words = fmt::format("{}. {} ({} {})", with_commas(at), letter_of(move),
                            board.tile_moved_by(opposite(move)), tile_arrow(move));
    }
    return column({caption(words, Align::centre), still_board(board, report.goal, Span::exactly(board_side))},
                  {.gap = space::tiny, .down = Place::end});
}

Element path_list(const PathBoards& path) {
    constexpr float least_width = 100;
    const Result& result = path.report().result;
    if (!result.solved()) return {};
    return tiled_list(result.length() + 1, least_width,
                      [&path](std::ptrdiff_t at) { return path_step(path, static_cast<int>(at)); },
                      {.gap = space::small, .rows_wanted = 3});
}

Action save_report(const Report& report) {
    return [&report](Frame& frame) {
        frame.send(command::Save{{"report.txt", [report] {
                                      const std::string path =
                                          report.result.solved() ? "\n\n" + path_text(report, Notation::blank)
                                                                 : "";
                                      return summary_text(report, Notation::blank) + path + "\n";
                                  }}});
    };
}

Action save_tree(const Lab& lab, std::string name, std::string (*format)(const Moment&, Notation)) {
    return command::Save{{std::move(name), [trace = lab.trace(), step = lab.moment()->step(), format] {
                              Moment moment(*trace);
                              moment.go_to(step);
                              return format(moment, Notation::blank);
                          }}};
}

Element report_buttons(const Lab& lab) {
    const Report* const report = lab.report();
    Element play;
    if (report != nullptr && report->result.length() > 0) {
        play = button(
            "Play the solution",
            [&lab](Frame& frame) { frame.send(command::PlayPuzzle{lab.puzzle(), *lab.report()}); },
            Look::primary);
    }
    const Action as_text = report != nullptr ? save_report(*report) : Action();
    const Action as_svg = save_tree(lab, "tree.svg", to_svg);
    const Action as_dot = save_tree(lab, "tree.dot", to_dot);
    const Element in_full =
        row({as_text ? button("Save as text", as_text) : Element(), button("Save tree as SVG", as_svg),
             button("Save tree as DOT", as_dot), spacer(), play});
    const Element in_brief = row({label("Save as", Font::caption, Ink::muted),
                                  as_text ? button("Text", as_text).grow() : Element(),
                                  button("SVG", as_svg).grow(), button("DOT", as_dot).grow(), play.grow()});
    return first_that_fits({in_full, in_brief});
}

}  // namespace

DialogView report_dialog(const Lab& lab) {
    constexpr float report_width = 860;
    constexpr float export_width = 560;
    if (const PathBoards* const path = lab.path()) {
        return {"Report: " + method_text(path->report().method), report_width,
                column({report_figures(path->report()), path_list(*path)}, {.gap = space::medium}),
                report_buttons(lab)};
    }
    const std::string about = fmt::format(
        "The picture holds the tree as it stands at this step, up to its first {}. The report comes when the "
        "search ends.",
        count_of(most_nodes_exported(lab.puzzle().goal.size()), "node"));
    return {"Export the tree so far", export_width, text(about, Font::body, Ink::muted),
            lab.moment() != nullptr ? report_buttons(lab) : Element()};
}

}  // namespace tilewise::ui
