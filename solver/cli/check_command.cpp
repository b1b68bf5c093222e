#include <fmt/format.h>
#include <fmt/ranges.h>

#include "solver/analysis/classroom/homework.h"
#include "solver/cli/commands.h"

namespace tilewise::cli {
namespace {

std::vector<std::string> flags_of(const Marking::Fit& fit, const Options& options) {
    return flags_for({.strategy = options.method.strategy, .parameters = fit.parameters}, options.notation);
}

Json marking_json(const Marking& marking, const Options& options) {
    const std::optional<Marking::Difference>& difference = marking.difference;
    Json fits = Json::array();
    for (const Marking::Fit& fit : marking.fits) fits.push_back(flags_of(fit, options));
    return {{"matches", !difference},
            {"whole", marking.is_whole},
            {"first_difference", difference ? Json(difference->step) : Json()},
            {"expected", difference && difference->expected ? Json(to_text(*difference->expected)) : Json()},
            {"found", difference ? Json(to_text(difference->found)) : Json()},
            {"fits", fits},
            {"text", verdict_text(marking, options.method, options.notation)},
            {"conventions", convention_flags(options.method, options.notation)}};
}

void print_marking(const Marking& marking, const Options& options) {
    const auto print = [](std::string_view label, std::string_view value) {
        print_line(fmt::format("  {:<12}{}", label, value));
    };
    print_line(verdict_text(marking, options.method, options.notation));
    if (marking.difference && marking.difference->expected)
        print("Expected", to_text(*marking.difference->expected));
    if (marking.difference) print("Found", to_text(marking.difference->found));
    print("Conventions", fmt::to_string(fmt::join(convention_flags(options.method, options.notation), " ")));
    if (const Marking::Fit* fit = nearest_fit(marking, options.method);
        fit != nullptr && marking.difference) {
        const Method fitting{.strategy = options.method.strategy, .parameters = fit->parameters};
        print("Right with", fmt::to_string(fmt::join(convention_flags(fitting, options.notation), " ")));
    }
}

}  // namespace

ExitCode run_check(const Options& options) {
    if (options.method.strategy->procedure == nullptr) {
        return refuse(options, fmt::format("{} has no steps to check; choose a --strategy such as {}",
                                           options.method.strategy->id, strategy_to_study()->id));
    }
    std::optional<Expected<Log>> log;
    return for_each_board(options, [&](const Board& board, const Board& goal) -> Expected<ExitCode> {
        if (!log) {
            Expected<Source> source =
                options.log_file == "-" ? Source::standard_input() : Source::file(options.log_file);
            log = source ? read_log(*source, board.size()) : tl::unexpected(source.error());
        }
        const Expected<Marking> marking = log->and_then([&](const Log& boards) {
            return mark_log(board, goal, options.method, boards, context_for(options));
        });
        if (!marking) return tl::unexpected(marking.error());
        if (options.json) {
            Json object{{"board", to_text(board)}, {"goal", to_text(goal)}};
            object.update(marking_json(*marking, options));
            print_json(object);
        } else {
            print_marking(*marking, options);
        }
        return marking->difference ? ExitCode::unsolved : ExitCode::success;
    });
}

}  // namespace tilewise::cli
