#include "solver/cli/commands.h"

namespace tilewise::cli {

ExitCode run_list(const Options& options) {
    const auto print_row = [&](std::string_view kind, const auto& row, std::string_view guarantee) {
        if (options.json) {
            print_json({{"kind", kind},
                        {"id", row.id},
                        {"label", row.label},
                        {"about", row.about},
                        {"guarantee", guarantee}});
        } else {
            print_line(fmt::format("  {:<17}{}\n  {:<17}{}.", row.id, row.about, "", guarantee));
        }
    };
    if (!options.json) print_line("Strategies");
    for (const StrategyInfo& row : strategies()) print_row("strategy", row, guarantee_text(row.guarantee));
    if (!options.json) print_line("\nHeuristics");
    for (const HeuristicInfo& row : heuristics()) print_row("heuristic", row, row.guarantee());
    return ExitCode::success;
}

}  // namespace tilewise::cli
