#include <utility>

#include <nlohmann/json.hpp>

#include "solver/analysis/trace/tree_export.h"
#include "solver/cli/commands.h"
#include "solver/cli/inputs.h"
#include "solver/cli/report_json.h"
#include "solver/cli/tracing.h"

namespace tilewise::cli {
namespace {

void print_report(const Report& report, const Options& options, bool is_traced) {
    std::optional<Trace> trace;
    if (is_traced)
        trace.emplace(report.start, report.goal, report.method,
                      Trace::Limits{.steps = options.steps.value_or(1000)});
    if (!options.json) {
        if (trace) print_trace(*trace, options);
        print_line(summary_text(report, options.notation, options.with_counts));
        if (options.path && report.result.solved()) print_line("\n" + path_text(report, options.notation));
        return;
    }
    Json object = to_json(report, options);
    if (options.path && report.result.solved()) {
        Board board = report.start;
        object["path"].push_back(to_text(board));
        for (const Move move : report.result.moves)
            object["path"].push_back(to_text(board = board.after(move)));
    }
    if (trace) object["trace"] = trace_json(*trace, options);
    print_json(object);
}

}  // namespace

ExitCode run_solve(const Options& options) {
    const bool has_tree = options.method.strategy->procedure != nullptr;
    const bool wants_pictures = !options.svg_file.empty() || !options.dot_file.empty();
    if (!has_tree && (options.trace || wants_pictures))
        print_message(fmt::format("{} has no tree to show; choose a --strategy such as astar",
                                  options.method.strategy->id));
    int number = 0;
    return for_each_board(options, [&](const Board& board, const Board& goal) -> Expected<ExitCode> {
        Report report{board, goal, options.method, solve(board, goal, options.method, terminal_watch())};
        if (report.result.status == Status::invalid) return tl::unexpected(report.result.message);
        if (report.result.status == Status::unsolvable && options.search_anyway && has_tree)
            report.result = SearchRun(board, goal, options.method, terminal_watch()).finish();
        if (++number > 1 && !options.json) print_line("");
        const bool was_searched = has_tree && report.result.status != Status::unsolvable;
        print_report(report, options, options.trace && was_searched);
        if (wants_pictures && was_searched) {
            const Trace trace(board, goal, options.method,
                              {most_nodes_exported(goal.size()), options.steps.value_or(never)});
            if (const Expected<void> written = write_trees(trace, options, number); !written) {
                print_message(written.error());
                return ExitCode::unsolved;
            }
        }
        return report.result.solved() ? ExitCode::success : ExitCode::unsolved;
    });
}

}  // namespace tilewise::cli
