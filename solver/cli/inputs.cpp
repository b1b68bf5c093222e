#include "solver/cli/inputs.h"

#include <algorithm>
#include <new>

#include <nlohmann/json.hpp>

#include "solver/cli/output.h"
#include "solver/reading/read.h"
#include "solver/support/failures.h"

namespace tilewise::cli {
namespace {

ExitCode refuse(const Options& options, const std::string& message) {
    if (options.json) print_json({{"status", "invalid"}, {"message", message}});
    return refuse_usage(message);
}

ExitCode handle_entry(const Options& options, const Source& source, const Entry& entry,
                      const BoardHandler& handle) {
    if (!entry.board) return refuse(options, source.locate(entry.line, entry.board.error()));
    const Expected<Board> goal = options.goal.for_size(entry.board->size());
    if (!goal) return refuse(options, source.locate(entry.line, goal.error()));
    try {
        const Expected<ExitCode> outcome = handle(*entry.board, *goal);
        return outcome ? *outcome : refuse(options, source.locate(entry.line, outcome.error()));
    } catch (const std::bad_alloc&) {
        // The next board may need less.
        const std::string message = source.locate(entry.line, cause_of_current_exception());
        end_open_line();
        if (options.json)
            print_json({{"board", to_text(*entry.board)},
                        {"goal", to_text(*goal)},
                        {"status", to_text(Status::limit)},
                        {"message", message}});
        print_message(message);
        return ExitCode::unsolved;
    }
}

ExitCode handle_source(const Options& options, Source& source, const BoardHandler& handle) {
    ExitCode worst = ExitCode::success;
    BoardReader reader(source.stream(), flat_size_for(options.size, options.goal));
    while (const std::optional<Entry> entry = reader.next()) {
        if (entry->title_line > 0) print_message(source.locate(entry->title_line, "skipped as a title"));
        worst = std::max(worst, handle_entry(options, source, *entry, handle));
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
