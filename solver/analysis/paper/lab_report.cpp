#include "solver/analysis/paper/lab_report.h"

#include <cassert>

#include <fmt/ranges.h>

#include "solver/analysis/compare/comparison.h"
#include "solver/analysis/paper/html.h"
#include "solver/analysis/trace/rounds.h"
#include "solver/analysis/trace/tree_export.h"

namespace tilewise {
namespace {

constexpr std::string_view report_style = R"(
@page { size: A4; }
h2 { font-size: 13pt; margin: 7mm 0 2mm; border-bottom: 0.5pt solid; }
h3 { font-size: 11pt; margin: 5mm 0 1.5mm; }
h2, h3, h3 + p { break-after: avoid; }
section + section { break-before: page; }
.problem { flex-wrap: wrap; break-inside: avoid; }
.problem ol, .problem p { flex: 1 1 80mm; }
.steps { font-size: 8.5pt; }
.steps th { font-size: 8.5pt; }
.steps th, .steps td { padding: 0.4mm 1.4mm; }
.steps td:not(.wide) { white-space: nowrap; }
p { overflow-wrap: anywhere; }
.path { direction: ltr; }
.path figure { text-align: center; margin-inline-end: 3mm; }
.path .board { margin: 0 auto; font-size: 9pt; }
.path .board td { width: 5.5mm; height: 5.5mm; }
)";

/// How much of a search is worked out.
struct Extent {
    Step steps;
    int path_boards;
};
constexpr Extent extent_alone{120, 100};
constexpr Extent extent_among_others{40, 40};

std::string html_note(std::string_view words) {
    return fmt::format("<p class=\"details\">{}</p>\n", as_markup(words));
}

std::string html_subheading(std::string_view words) {
    return fmt::format("<h3>{}</h3>\n", as_markup(words));
}

std::string outcome_sentences(const Report& report, std::optional<int> shortest, Notation notation) {
    constexpr int most_moves = 400;
    const Result& result = report.result;
    if (!result.solved()) return why_unsolved(report);
    std::string solved = result.length() > 0 && result.length() <= most_moves
                             ? tr_count("Solved in {n} move: {moves}.", "Solved in {n} moves: {moves}.",
                                        result.length(), {{"moves", to_text(result.moves, notation)}})
                             : tr_count("Solved in {n} move.", "Solved in {n} moves.", result.length());
    if (!shortest) return solved;
    return sentences({solved, shortest == result.length()
                                  // Translators: of solutions. {shortest} is a number of moves.
                                  ? tr("None is shorter.")
                                  : tr("The shortest has {shortest}.", {{"shortest", *shortest}})});
}

std::string html_outcome(const Report& report, std::optional<int> shortest, Notation notation) {
    Sheet sheet{{tr_in("a noun", "Count"), tr("Value"), tr("What it counts")}};
    for (const NamedCount& count : counts_of(report.result))
        sheet.rows.push_back(
            {{std::string(count.name)}, count_cell(count.value), {std::string(count.meaning)}});
    return fmt::format("{}<p>{}</p>\n{}", html_subheading(tr("Result")),
                       as_markup(outcome_sentences(report, shortest, notation)),
                       sheet.rows.empty() ? "" : html_table(sheet));
}

/// A list that only grows shows its newest.
std::string list_text(const Moment& moment, std::size_t list) {
    constexpr std::size_t most_listed = 24;
    const Moment::List& about = moment.lists()[list];
    const std::size_t left_out = about.size - std::min(about.size, most_listed);
    std::vector<std::string> names;
    for (const NodeId id : moment.members(list, about.is_waiting ? 0 : left_out, most_listed)) {
        names.push_back(about.is_waiting ? fmt::format("{}\u00A0({})", node_name(id),
                                                       value_text(moment.trace().score_of(id)))
                                         : node_name(id));
    }
    // Not as a language lists things, since it must read from the left in each.
    std::string nodes = fmt::to_string(fmt::join(names, ", "));
    if (left_out == 0) return nodes;
    return about.is_waiting
               // Translators: {nodes} is a list such as "n4, n7", and {n} counts those left out of it.
               ? tr_count("{nodes} and {n} more", "{nodes} and {n} more", left_out, {{"nodes", nodes}})
               : tr_count("{n} earlier, then {nodes}", "{n} earlier, then {nodes}", left_out,
                          {{"nodes", nodes}});
}

std::string html_steps(const Trace& trace) {
    Moment moment(trace);
    const bool has_layers = trace.procedure().keeps == Procedure::Keeps::layers;
    Sheet sheet{{tr_in("a noun", "Step"), tr("Node")}};
    for (const Moment::List& list : moment.lists()) sheet.headings.push_back(list.name);
    if (has_layers)
        sheet.headings = {tr_in("a noun", "Step"), tr("Node"), tr("This layer"), tr("The next layer")};
    for (Step step = 0; step <= trace.last_step(); ++step) {
        moment.go_to(step);
        std::vector<Sheet::Cell>& row = sheet.rows.emplace_back();
        row = {count_cell(step), {step == 0 ? "" : node_name(moment.current())}};
        for (std::size_t list = 0; list < moment.lists().size(); ++list)
            row.push_back({list_text(moment, list)});
    }
    std::vector<std::string> note{
        tr("Each row has the node that was examined, and what is kept after that step.")};
    if (moment.lists().front().is_waiting)
        // Translators: the next to be examined is listed first. {score} is g, h or f.
        note.push_back(tr("Waiting nodes come next first, each with its {score}.",
                          {{"score", score_text(trace, 0).front()}}));
    if (!trace.result())
        note.push_back(tr("The search is long, so the tables and the tree stop at step {step}.",
                          {{"step", trace.last_step()}}));
    return html_subheading(tr("Step by step")) + html_note(sentences(note)) + html_table(sheet);
}

std::string html_nodes(const Trace& trace, Notation notation) {
    const bool is_informed = trace.method().strategy->is_informed();
    Sheet sheet{{tr("Node"), tr("Board"), tr("Parent"), tr_in("a noun", "Move"), "g"}};
    if (is_informed) sheet.headings.insert(sheet.headings.end(), {"h", "f"});
    // Translators: a heading, over the numbers of steps.
    sheet.headings.insert(sheet.headings.end(), {tr("Made in step"), tr("Examined in step")});
    for (NodeId id = 0; id < trace.nodes_at(trace.last_step()); ++id) {
        const TraceNode& node = trace[id];
        const bool is_root = node.parent == no_node;
        std::vector<Sheet::Cell>& row = sheet.rows.emplace_back();
        row = {{node_name(id)},
               {to_text(trace.board_of(id))},
               {is_root ? "" : node_name(node.parent)},
               {is_root ? "" : std::string(1, letter_of(node.move, notation))},
               count_cell(node.g)};
        if (is_informed) {
            for (const double value : {node.h, f_of(trace.method(), {node.h, node.g})})
                row.push_back(number_cell(value, value_text(value)));
        }
        row.push_back(count_cell(node.made));
        row.push_back(
            node.examined != never
                ? count_cell(node.examined)
                : number_cell(0, std::string(state_text(trace.method(), node.state_at(trace.last_step())))));
    }
    return html_subheading(tr("The nodes")) +
           html_note(tr(
               "They are numbered as they were made. A board is given row by row, with 0 for the blank.")) +
           html_table(sheet);
}

std::string html_tree(const Trace& trace, Notation notation) {
    return fmt::format("{}{}{}", html_subheading(tr("The tree")),
                       // Translators: {values} is such as "g + h = f" or "g: moves made".
                       html_note(tr("Under each node is {values}. Shaded nodes were examined, and thick "
                                    "lines lead to the last of them.",
                                    {{"values", values_legend(trace)}})),
                       html_tree_parts(trace, notation));
}

std::string html_path(const Report& report, int most_boards, Notation notation,
                      const SearchContext& context) {
    if (!report.result.solved()) return "";
    const std::vector<NodeValues> values = path_values(report, context);
    const int shown = std::min(report.result.length() + 1, most_boards);
    std::string figures;
    Board board = report.start;
    for (int at = 0; at < shown; ++at) {
        if (at > 0) board.slide(report.result.moves[at - 1]);
        const std::string caption =
            at == 0 ? tr_in("the first board", "Start")
                    : fmt::format("{}. {}", at, letter_of(report.result.moves[at - 1], notation));
        figures += fmt::format("<figure>{}<figcaption>{}</figcaption></figure>", html_board(caption, board),
                               values_line(report.method, values[at]));
    }
    return fmt::format(
        "{}{}<div class=\"path\">{}</div>\n", html_subheading(tr("The path")),
        shown <= report.result.length()
            // Translators: "its" is the path's.
            ? html_note(tr_count("These are its first {n} board.", "These are its first {n} boards.", shown))
            : "",
        figures);
}

std::string html_search(const Report& report, Extent extent, std::optional<int> shortest, Notation notation,
                        const SearchContext& context) {
    std::string html = html_problem(report, notation, false) + html_outcome(report, shortest, notation);
    if (const std::vector<SearchRound> rounds = rounds_of(report, context); !rounds.empty())
        html += html_subheading(tr("The rounds")) + html_table(rounds_sheet(rounds));
    if (report.method.strategy->procedure != nullptr && report.result.counts) {
        const Trace trace(report.start, report.goal, report.method, {.steps = extent.steps}, context);
        if (trace.last_step() > 0)
            html += html_steps(trace) + html_nodes(trace, notation) + html_tree(trace, notation);
    }
    return html + html_path(report, extent.path_boards, notation, context);
}

/// Under the same conventions, and briefly, since most are hopeless on a large board.
std::vector<Report> with_classics(const Report& report, const SearchContext& context) {
    constexpr double seconds_each = 0.5;
    Method base = report.method;
    base.time_limit = seconds_each;
    base.heuristic = report.method.heuristic_in_use();
    std::vector<Report> reports{report};
    const Expected<std::vector<Method>> methods = read_methods(classic_strategies, base);
    for (const Method& method : *methods) {
        if (method.strategy != report.method.strategy)
            reports.push_back(
                {report.start, report.goal, method, solve(report.start, report.goal, method, context)});
    }
    return reports;
}

std::string html_comparison(std::span<const Report> reports, std::optional<int> shortest) {
    std::vector<std::string> meanings;
    for (const Measure& measure : measures())
        meanings.push_back(
            fmt::format("<b>{}</b> {}", as_markup(as_sentence(measure.label)), as_markup(measure.about)));
    return fmt::format("<h2>{}</h2>\n{}<p class=\"details\">{}</p>\n",
                       as_markup(tr("The strategies compared")),
                       html_table(comparison_sheet(reports, shortest, false)), fmt::join(meanings, " "));
}

}  // namespace

std::string lab_report(std::span<const Report> reports, Notation notation, const SearchContext& context) {
    assert(!reports.empty());
    const Report& first = reports.front();
    const bool is_alone = reports.size() == 1;
    const std::string title = is_alone ? tr("Lab report: {method}", {{"method", method_text(first.method)}})
                                       : tr("Lab report: strategies compared");
    std::string body = "<section>" + html_header_with_name(title);
    if (is_alone) {
        const std::vector<Report> all = with_classics(first, context);
        const std::optional<int> shortest = find_shortest(all, context);
        body +=
            html_search(first, extent_alone, shortest, notation, context) + html_comparison(all, shortest);
    } else {
        const std::optional<int> shortest = find_shortest(reports, context);
        body += fmt::format(R"(<div class="problem">{}{}</div>{})",
                            html_board(tr_in("the first board", "Start"), first.start),
                            html_board(tr("Goal"), first.goal), html_comparison(reports, shortest));
        for (const Report& report : reports) {
            body += fmt::format("</section>\n<section><h2>{}</h2>\n{}", as_markup(method_text(report.method)),
                                html_search(report, extent_among_others, shortest, notation, context));
        }
    }
    return html_page(title, report_style, body + "</section>\n");
}

}  // namespace tilewise
