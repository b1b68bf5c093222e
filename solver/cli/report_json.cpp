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
    const HeuristicChoice heuristic = report.method.heuristic_in_use();
    Json object;
    object["board"] = to_text(report.start);
    object["goal"] = to_text(report.goal);
    object["strategy"] = report.method.strategy->id;
    object["heuristic"] = heuristic ? Json(heuristic->id) : Json();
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
    const std::optional<LoopCounts>& loop = result.loop_counts;
    object["taken"] = loop ? Json(loop->taken) : Json();
    object["expanded"] = loop ? Json(loop->expanded) : Json();
    object["children"] = loop ? Json(loop->children) : Json();
    object["max_open"] = loop ? Json(loop->max_open) : Json();
    object["max_depth"] = loop ? Json(loop->max_depth) : Json();
    object["cost"] = result.solved() ? Json(result.cost) : Json();
    object["conventions"] = convention_flags(report.method, options.notation);
    return object;
}

void print_open_object(const Json& object) {
    std::string fields = json_text(object);
    fields.pop_back();
    print_part(fields);
}

}  // namespace tilewise::cli
