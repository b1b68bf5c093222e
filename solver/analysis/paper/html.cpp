#include "solver/analysis/paper/html.h"

#include <fmt/ranges.h>

#include "solver/analysis/trace/narration.h"
#include "solver/analysis/trace/tree_export.h"
#include "solver/support/language/language.h"

namespace tilewise {
namespace {

constexpr std::string_view shared_style = R"(
@page { margin: 14mm; }
body { font: 10.5pt/1.35 sans-serif; color: #1d202b; background: #ffffff; max-width: 182mm; margin: 0 auto; }
@media screen { section { margin: 12mm 4mm; } }
header { display: flex; justify-content: space-between; align-items: baseline; border-bottom: 1.5pt solid; }
h1 { font-size: 16pt; margin: 0; }
p, ol { margin: 2mm 0; }
.problem { display: flex; gap: 7mm; align-items: flex-start; margin: 3mm 0; }
.problem > table { flex: none; }
.problem ol { margin: 0; padding-inline-start: 6mm; }
table { border-collapse: collapse; }
caption { font-weight: bold; }
.board td { border: 1pt solid; width: 7mm; height: 7mm; padding: 0; text-align: center; }
.steps { width: 100%; }
.steps th { height: 5mm; background: #eef0f5; font-size: 9pt; }
.steps th, .steps td { border: 0.5pt solid #5b6480; padding: 0.4mm 2mm; text-align: center; }
.steps .wide { text-align: start; }
[dir="rtl"] .steps td { unicode-bidi: plaintext; }
[dir="rtl"] .steps .wide { text-align: right; }
.board, svg { direction: ltr; }
caption, figcaption { unicode-bidi: plaintext; }
.details { font-size: 8.5pt; }
figure { display: inline-block; vertical-align: top; margin-block: 0 4mm; margin-inline: 0 5mm; max-width: 100%; break-inside: avoid; }
figure:last-child { margin-inline-end: 0; }
figcaption { font-size: 8.5pt; color: #5b6480; }
svg { display: block; max-width: 100%; height: auto; }
.tree { direction: ltr; }
.tree svg { zoom: 0.8; }
tr { break-inside: avoid; })";

/// The room on a page for a part of a tree, at the zoom above. Its letters are then over 7 points.
constexpr int tree_width = 860;
constexpr int tree_height = 1090;

std::string heuristic_meaning(const Method& method, bool lists_estimates) {
    const HeuristicChoice heuristic = method.heuristic_in_use();
    if (!heuristic) return "";
    if (!heuristic->by_hand.empty())
        // Translators: {definition} is such as "the number of tiles that are not at home".
        return tr("h is {definition}. The blank is not a tile.", {{"definition", heuristic->by_hand}});
    if (!lists_estimates) return tr("h is {heuristic}.", {{"heuristic", heuristic->full_name()}});
    return tr("h is {heuristic}: look it up in the list of boards on the sheet.",
              {{"heuristic", heuristic->id}});
}

}  // namespace

std::string html_page(std::string_view title, std::string_view style, std::string_view body) {
    return fmt::format(R"(<!doctype html>
<html lang="{}" dir="{}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{}</title>
<style>{}{}</style>
</head>
<body>
{}</body>
</html>
)",
                       as_markup(language_in_use().code), language_in_use().is_right_to_left ? "rtl" : "ltr",
                       as_markup(title), shared_style, style, body);
}

std::string html_blank(std::string_view label, std::size_t length) {
    return as_markup(tr("{name}: {value}", {{"name", label}, {"value", std::string(length, '_')}}));
}

std::string html_header_with_name(std::string_view title) {
    return fmt::format("<header><h1>{}</h1><span>{}</span></header>\n", as_markup(title),
                       html_blank(tr_in("a person's", "Name"), 22));
}

std::string html_board(std::string_view caption, const Board& board) {
    std::string html = fmt::format(R"(<table class="board"><caption>{}</caption>)", as_markup(caption));
    for (int cell = 0; cell < board.size().cells(); ++cell) {
        if (board.size().column(cell) == 0) html += "<tr>";
        html += board[cell] == blank_tile ? "<td></td>" : fmt::format("<td>{}</td>", board[cell]);
    }
    return html + "</table>";
}

std::string html_table(const Sheet& sheet) {
    std::string html = R"(<table class="steps"><thead><tr>)";
    for (const std::string& heading : sheet.headings) html += fmt::format("<th>{}</th>", as_markup(heading));
    html += "</tr></thead>\n";
    for (const std::vector<Sheet::Cell>& row : sheet.rows) {
        take_turns();
        html += "<tr>";
        for (const Sheet::Cell& cell : row)
            html += fmt::format("<td{}>{}</td>", cell.number.empty() ? R"( class="wide")" : "",
                                as_markup(cell.shown));
        html += "</tr>\n";
    }
    html += "</table>\n";
    for (const std::string_view line : split(sheet.note, '\n')) {
        if (!line.empty()) html += fmt::format("<p class=\"details\">{}</p>\n", as_markup(line));
    }
    return html;
}

std::string html_tree_parts(const Trace& trace, Notation notation, std::string_view owner) {
    Moment end(trace);
    end.go_to(trace.last_step());
    std::string figures;
    for (const Drawing& part : tree_in_parts(end, notation, tree_width, tree_height))
        figures += fmt::format("<figure><figcaption>{}{}{}</figcaption>{}</figure>", as_markup(owner),
                               owner.empty() ? "" : " · ", as_markup(part.title), to_svg(part));
    return fmt::format("<div class=\"tree\">{}</div>\n", figures);
}

std::string html_problem(const Report& report, Notation notation, bool lists_estimates) {
    const Method& method = report.method;
    if (method.strategy->procedure == nullptr) {
        return fmt::format(R"(<div class="problem">{}{}<p>{}</p></div>)",
                           html_board(tr_in("the first board", "Start"), report.start),
                           html_board(tr("Goal"), report.goal), as_markup(method.strategy->about));
    }
    std::string rules;
    for (const Rule& rule : rules_of(method)) rules += fmt::format("<li>{}</li>", as_markup(rule.text));
    const std::string terms = sentences({conventions_text(method, notation), values_meaning(method),
                                         heuristic_meaning(method, lists_estimates)});
    std::vector<std::string> details{
        notation == Notation::blank ? tr("U, D, L and R say where the blank goes: up, down, left or right.")
                                    : tr("U, D, L and R say where the tile goes: up, down, left or right.")};
    for (const Phrase& detail : details_of(method)) details.push_back(detail);
    return fmt::format(R"(<div class="problem">{}{}<ol>{}</ol></div>)"
                       "\n<p><b>{}</b> {}</p>\n"
                       R"(<p class="details">{}</p>)"
                       "\n",
                       html_board(tr_in("the first board", "Start"), report.start),
                       html_board(tr("Goal"), report.goal), rules, as_markup(as_sentence(tr("Conventions"))),
                       as_markup(terms), as_markup(sentences(details)));
}

}  // namespace tilewise
