#include "solver/analysis/classroom/worksheet_pages.h"

#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "solver/analysis/paper/html.h"
#include "solver/analysis/trace/narration.h"
#include "solver/support/language/language.h"
#include "solver/support/sheet.h"
#include "solver/support/words.h"

namespace tilewise {
namespace {

/// The height suits both A4 and Letter.
constexpr std::string_view sheet_style = R"(
section { break-after: page; padding-bottom: 8mm; }
section:last-child { break-after: auto; }
section.sheet { display: flex; flex-direction: column; min-height: 248mm; padding: 0; }
.steps { flex: 1; }
.details span { display: inline-block; margin-inline-end: 5mm; direction: ltr; }
.key .steps { font-size: 8.5pt; }
.tree { margin-top: 4mm; }
.seed { margin: 0; font-size: 8.5pt; text-align: end; }
)";

/// A browser takes long to open a larger page, and nobody prints one.
constexpr std::size_t most_key_bytes = 12'000'000;

/// How much of each answer the key shows.
enum class Shown { steps_and_tree, steps, none };

const Sheet key_headings{{"Exercise", "Board", "Goal", "Strategy", "Length", "Moves", "Examined", "Generated",
                          "Expansions", "Conventions", "Seed"}};

std::string page_of(WorksheetFile file, const std::string& body) {
    return html_page(
        // Translators: a title: exercises in search algorithms.
        // Translators: the key is the answers.
        file == WorksheetFile::sheets ? tr("Search exercises") : tr("Key to the search exercises"),
        sheet_style, body);
}

/// For a heuristic that takes tables. Their neighbours hide which boards the search meets.
std::string html_estimates(const Trace& trace, const SearchContext& context) {
    const auto heuristic =
        trace.method().heuristic_in_use()->make(trace.goal(), trace.method().table_request(context));
    std::set<std::string> entries;
    for (NodeId id = 0; heuristic && id < trace.nodes_at(trace.last_step()); ++id) {
        const Board met = trace.board_of(id);
        std::vector<Board> boards{met};
        for (const Move move : met.legal_moves()) boards.push_back(met.after(move));
        for (const Board& board : boards)
            entries.insert(fmt::format("<span>{}: <b>{}</b></span>", to_text(board),
                                       heuristic->estimate(board.tiles())));
    }
    return fmt::format("<p class=\"details\">{}</p>\n", fmt::join(entries, ""));
}

/// It tells the pages of one set from those of another.
std::string html_seed(std::uint64_t seed) {
    return fmt::format("<p class=\"seed\">{}</p>\n", as_markup(tr("Seed {seed}", {{"seed", seed}})));
}

std::string html_steps_heading(const Method& method) {
    return fmt::format(
        R"(<table class="steps"><tr><th style="width:7%">{}</th><th style="width:25%">{}</th>)"
        R"(<th style="width:7%">g</th>{}<th>{}</th></tr>)"
        "\n",
        as_markup(tr_in("a noun", "Step")), as_markup(tr("Board examined")),
        method.strategy->is_informed() ? R"(<th style="width:7%">h</th><th style="width:7%">f</th>)" : "",
        as_markup(tr("New children: each one's letter and values")));
}

std::string html_sheet(int number, const Report& exercise, const WorksheetRequest& request, Notation notation,
                       std::string_view estimates) {
    const std::string title =
        tr("Exercise {number}: {method}", {{"number", number}, {"method", method_text(exercise.method)}});
    std::string html =
        fmt::format("<section class=\"sheet\">{}{}{}{}<p>{}</p>\n{}", html_header_with_name(title),
                    html_seed(request.seed), html_problem(exercise, notation), estimates,
                    as_markup(tr("Follow the search by hand, with a row for each board that "
                                 "it examines. You may not need every row.")),
                    html_steps_heading(exercise.method));
    for (int step = 1; step <= request.examined.most; ++step) {
        html += fmt::format("<tr><td>{}<td><td>{}<td>\n", step,
                            exercise.method.strategy->is_informed() ? "<td><td>" : "");
    }
    return html + fmt::format("</table>\n<p><br>{} &emsp; {} &emsp; {}</p></section>\n",
                              html_blank(tr("Moves of the solution"), 24), html_blank(tr("Examined"), 7),
                              html_blank(tr("Generated, with the start"), 7));
}

std::string html_key_step(const Trace& trace, Step step, Notation notation) {
    const NodeId id = trace.current_at(step);
    const TraceNode& node = trace[id];
    std::vector<std::string> children;
    for (NodeId child = 0; child < trace.nodes_at(trace.last_step()); ++child) {
        if (trace[child].parent == id)
            children.push_back(
                fmt::format("{}: {}", letter_of(trace[child].move, notation), values_text(trace, child)));
    }
    const std::string tie = narrate(trace, step, notation).tie;
    const std::string estimates = fmt::format("<td>{}</td><td>{}</td>", value_text(node.h),
                                              value_text(f_of(trace.method(), {node.h, node.g})));
    return fmt::format(
        R"(<tr><td>{}</td><td>{}</td><td>{}</td>{}<td class="wide">{}{}</td></tr>)"
        "\n",
        step, to_text(trace.board_of(id)), node.g, trace.method().strategy->is_informed() ? estimates : "",
        isolated(fmt::to_string(fmt::join(children, "; "))),
        tie.empty() ? "" : fmt::format("{}<i>{}</i>", children.empty() ? "" : "<br>", as_markup(tie)));
}

std::string html_key(int number, const Report& exercise, std::uint64_t seed, Shown shown, Notation notation,
                     const SearchContext& context) {
    const Result& result = exercise.result;
    const std::string title = tr("Key to exercise {number}: {method}",
                                 {{"number", number}, {"method", method_text(exercise.method)}});
    const std::string answer =
        // Translators: {moves} is a solution in letters, such as ULDR.
        sentences({tr_count("{moves}, which is {n} move.", "{moves}, which is {n} moves.", result.length(),
                            {{"moves", to_text(result.moves, notation)}}),
                   tr("Examined {examined}, generated {generated}.",
                      {{"examined", result.counts->examined}, {"generated", result.counts->generated}})});
    std::string html = fmt::format(
        "<section class=\"key\"><header><h1>{}</h1></header>\n{}{}<p><b>{}</b> {}</p>\n", as_markup(title),
        html_seed(seed), html_problem(exercise, notation), as_markup(tr("Answer.")), as_markup(answer));
    if (shown == Shown::none) return html + "</section>\n";
    const Trace trace(exercise.start, exercise.goal, exercise.method, {}, context);
    html += html_steps_heading(exercise.method);
    for (Step step = 1; step <= trace.last_step(); ++step) html += html_key_step(trace, step, notation);
    const std::string owner = tr("Exercise {number}", {{"number", number}});
    return fmt::format("{}</table>\n{}</section>\n", html,
                       shown == Shown::steps ? "" : html_tree_parts(trace, notation, owner));
}

/// With as much of the working as the page has room for.
std::string html_keys(std::span<const Report> exercises, std::uint64_t seed, Notation notation,
                      const SearchContext& context) {
    std::string body;
    for (const auto& [shown, note] :
         {std::pair(Shown::steps_and_tree, std::string()),
          {Shown::steps,
           tr("So many trees would not fit a page. Make fewer exercises at a time to have them.")},
          {Shown::none,
           tr("So many steps would not fit a page. key.csv lists the boards of each in order.")}}) {
        body = note.empty() ? "" : fmt::format("<p>{}</p>\n", as_markup(note));
        int number = 0;
        for (const Report& exercise : exercises) {
            if (must_stop(context.stop) || (shown != Shown::none && body.size() > most_key_bytes)) break;
            body += html_key(++number, exercise, seed, shown, notation, context);
        }
        if (body.size() <= most_key_bytes) break;
    }
    return body;
}

/// In English, so that read_key() takes it whatever language either is in.
std::vector<Sheet::Cell> key_row(int number, const Trace& trace, const Report& exercise, Notation notation) {
    std::vector<std::string> boards;
    for (Step step = 1; step <= trace.last_step(); ++step)
        boards.push_back(to_text(trace.board_of(trace.current_at(step))));
    const Result& result = exercise.result;
    const InEnglish english;
    return {count_cell(number),
            {to_text(exercise.start)},
            {to_text(exercise.goal)},
            {method_text(exercise.method)},
            count_cell(result.length()),
            {to_text(result.moves, notation)},
            count_cell(result.counts->examined),
            count_cell(result.counts->generated),
            {fmt::to_string(fmt::join(boards, " > "))},
            {conventions_text(exercise.method, notation)}};
}

}  // namespace

std::string name_of(WorksheetFile file) {
    switch (file) {
        case WorksheetFile::sheets: return "sheets.html";
        case WorksheetFile::key: return "key.html";
        case WorksheetFile::key_table: break;
    }
    return "key.csv";
}

std::string write_worksheet(WorksheetFile file, const WorksheetRequest& request,
                            std::span<const Report> exercises, Notation notation,
                            const SearchContext& context) {
    if (file == WorksheetFile::key)
        return page_of(file, html_keys(exercises, request.seed, notation, context));
    const HeuristicChoice heuristic = request.method.heuristic_in_use();
    std::string body;
    Sheet table = key_headings;
    int number = 0;
    for (const Report& exercise : exercises) {
        const Trace trace(exercise.start, exercise.goal, exercise.method, {}, context);
        if (must_stop(context.stop)) break;
        if (file == WorksheetFile::key_table) {
            table.rows.push_back(key_row(++number, trace, exercise, notation));
            table.rows.back().push_back({std::to_string(request.seed)});
        } else {
            body += html_sheet(++number, exercise, request, notation,
                               heuristic && heuristic->by_hand.empty() ? html_estimates(trace, context) : "");
        }
    }
    return file == WorksheetFile::key_table ? as_csv_file(to_csv(table)) : page_of(file, body);
}

}  // namespace tilewise
