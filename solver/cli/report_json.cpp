#include "solver/cli/report_json.h"

#include <nlohmann/json.hpp>

namespace tilewise::cli {
namespace {

template <typename T>
Json or_null(const std::optional<T>& value) {
    return value ? Json(*value) : Json();
}

}  // namespace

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

}  // namespace tilewise::cli
