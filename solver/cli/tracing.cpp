#include "solver/cli/tracing.h"

#include <nlohmann/json.hpp>

#include "solver/analysis/trace/tree_export.h"
#include "solver/support/files.h"
#include "solver/support/words.h"

namespace tilewise::cli {

void print_trace(const Trace& trace, const Options& options) {
    Moment moment(trace);
    for (Step step = 0; step <= trace.last_step(); ++step) {
        moment.go_to(step);
        print_line(fmt::format("Step {}, generated {}. {}", with_commas(step),
                               with_commas(trace.counts_at(step).generated),
                               narrate(trace, step, options.notation).sentence));
        for (std::size_t list = 0; list < moment.lists().size(); ++list) {
            std::string line =
                fmt::format("  {} ({}):", moment.lists()[list].name, with_commas(moment.lists()[list].size));
            for (const NodeId id : moment.members(list, 0, SIZE_MAX))
                line += fmt::format(" [{}; {}]", to_text(trace.board_of(id)), values_text(trace, id));
            print_line(line);
        }
    }
    if (!trace.result())
        print_line(
            fmt::format("The trace ends at step {}; the search went on.", with_commas(trace.last_step())));
    print_line("");
}

Json trace_json(const Trace& trace, const Options& options) {
    Json steps = Json::array();
    Moment moment(trace);
    for (Step step = 0; step <= trace.last_step(); ++step) {
        moment.go_to(step);
        Json lists = Json::array();
        for (std::size_t list = 0; list < moment.lists().size(); ++list) {
            Json boards = Json::array();
            for (const NodeId id : moment.members(list, 0, SIZE_MAX))
                boards.push_back(
                    {{"board", to_text(trace.board_of(id))}, {"g", trace[id].g}, {"h", trace[id].h}});
            lists.push_back({{"name", moment.lists()[list].name}, {"nodes", std::move(boards)}});
        }
        steps.push_back({{"examined", step},
                         {"generated", trace.counts_at(step).generated},
                         {"board", step == 0 ? Json() : Json(to_text(trace.board_of(moment.current())))},
                         {"text", narrate(trace, step, options.notation).sentence},
                         {"lists", std::move(lists)}});
    }
    return steps;
}

Expected<void> write_trees(const Trace& trace, const Options& options, int board_number) {
    Moment moment(trace);
    moment.go_to(trace.last_step());
    const auto write = [&](const std::string& file, auto format) {
        return file.empty() ? Expected<void>()
                            : write_file(numbered(file, board_number), format(moment, options.notation));
    };
    return write(options.svg_file, to_svg).and_then([&] { return write(options.dot_file, to_dot); });
}

}  // namespace tilewise::cli
