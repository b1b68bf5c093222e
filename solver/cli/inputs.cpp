#include "solver/cli/inputs.h"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "solver/cli/output.h"
#include "solver/reading/read.h"

namespace tilewise::cli {
namespace {

ExitCode refuse(const Options& options, const std::string& message) {
    if (options.json) print_json({{"status", "invalid"}, {"message", message}});
    return refuse_usage(message);
}

ExitCode handle_source(const Options& options, Source& source, const BoardHandler& handle) {
    ExitCode worst = ExitCode::success;
    BoardReader reader(source.stream(), flat_size_for(options.size, options.goal));
    while (const std::optional<Entry> entry = reader.next()) {
        if (entry->title_line > 0) print_message(source.locate(entry->title_line, "skipped as a title"));
        const Expected<ExitCode> outcome = entry->board.and_then([&](const Board& board) {
            return options.goal.for_size(board.size()).and_then([&](const Board& goal) {
                return handle(board, goal);
            });
        });
        worst = std::max(worst,
                         outcome ? *outcome : refuse(options, source.locate(entry->line, outcome.error())));
    }
    return worst;
}

}  // namespace

ExitCode for_each_board(const Options& options, const BoardHandler& handle) {
    ExitCode worst = ExitCode::success;
    for (const std::string& input : options.inputs.empty() ? std::vector<std::string>{"-"} : options.inputs) {
        Expected<Source> source = input == "-" ? Source::standard_input() : Source::argument(input);
        worst = std::max(worst,
                         source ? handle_source(options, *source, handle) : refuse(options, source.error()));
    }
    return worst;
}

}  // namespace tilewise::cli
