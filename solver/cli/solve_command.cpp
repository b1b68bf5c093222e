#include <utility>

#include <nlohmann/json.hpp>

#include "solver/cli/commands.h"
#include "solver/cli/inputs.h"
#include "solver/cli/output.h"
#include "solver/report.h"

namespace tilewise::cli {
namespace {

template <typename T>
Json or_null(const std::optional<T>& value) {
    return value ? Json(*value) : Json();
}

Json to_json(const Report& report, const Options& options) {
    const Result& result = report.result;
    const HeuristicInfo* heuristic = report.method.heuristic_in_use();
    Json object;
    object["board"] = to_text(report.start);
    object["goal"] = to_text(report.goal);
    object["strategy"] = report.method.strategy->id;
    object["heuristic"] = heuristic != nullptr ? Json(heuristic->id) : Json();
    object["status"] = to_text(result.status);
    if (result.solved()) {
        object["length"] = result.length();
        object["moves"] = to_text(result.moves, options.notation, options.with_counts);
        object["tiles"] = tiles_moved(report.start, result.moves);
        object["optimal"] = result.is_shortest();
    } else {
        object["message"] = result.message;
    }
    if (result.status == Status::unsolvable) return object;
    object["lower_bound"] = result.lower_bound;
    object["generated"] = result.counts ? Json(result.counts->generated) : Json();
    object["examined"] = result.counts ? Json(result.counts->examined) : Json();
    object["efficiency"] = or_null(result.efficiency());
    object["seconds"] = result.seconds;
    return object;
}

}  // namespace

ExitCode run_solve(const Options& options) {
    bool first = true;
    return for_each_board(options, [&](const Board& board, const Board& goal) -> Expected<ExitCode> {
        const Report report{board, goal, options.method,
                            solve(board, goal, options.method, terminal_watch())};
        if (report.result.status == Status::invalid) return tl::unexpected(report.result.message);
        if (options.json) {
            print_json(to_json(report, options));
        } else {
            print_line((std::exchange(first, false) ? "" : "\n") +
                       summary_text(report, options.notation, options.with_counts));
        }
        return report.result.solved() ? ExitCode::success : ExitCode::unsolved;
    });
}

}  // namespace tilewise::cli
