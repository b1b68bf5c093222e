#include "solver/analysis/report.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "solver/support/words.h"

namespace tilewise {

std::string method_text(const Method& method) {
    const HeuristicInfo* heuristic = method.heuristic_in_use();
    if (heuristic == nullptr) return std::string(method.strategy->label);
    return fmt::format("{} with {}", method.strategy->label, heuristic->label);
}

std::string cost_text(const Result& result) {
    if (!result.counts) return fmt::format("No search needed · {}", duration_text(result.seconds));
    std::string text = fmt::format("Examined {} · generated {}", with_commas(result.counts->examined),
                                   with_commas(result.counts->generated));
    if (const auto efficiency = result.efficiency()) text += fmt::format(" · efficiency {:.3g}", *efficiency);
    return fmt::format("{} · {}", text, duration_text(result.seconds));
}

std::string summary_text(const Report& report, Notation notation, bool with_counts) {
    const Result& result = report.result;
    std::vector<std::string> lines;
    const auto add = [&](std::string_view label, const std::string& value) {
        lines.push_back(fmt::format("{:<11} {}", label, value));
    };
    add("Start", to_text(report.start));
    add("Goal", to_text(report.goal));
    add("Strategy", method_text(report.method));
    if (result.solved()) {
        add("Solved in", count_of(result.length(), "move") +
                             (result.is_shortest() ? ", proven shortest"
                                                   : fmt::format(", not proven shortest (at least {})",
                                                                 with_commas(result.lower_bound))));
        if (result.length() > 0) {
            add(notation == Notation::blank ? "Blank goes" : "Tiles go",
                to_text(result.moves, notation, with_counts));
            add("Tiles", fmt::to_string(fmt::join(tiles_moved(report.start, result.moves), " ")));
        }
    } else {
        add("Not solved", result.message);
    }
    if (result.counts) {
        add("Examined", with_commas(result.counts->examined));
        add("Generated", with_commas(result.counts->generated));
    }
    if (const auto efficiency = result.efficiency()) add("Efficiency", fmt::format("{:.10f}", *efficiency));
    if (result.status != Status::unsolvable) add("Time", duration_text(result.seconds));
    return fmt::to_string(fmt::join(lines, "\n"));
}

void write_path(const Report& report, Notation notation, const Sink& sink) {
    Board board = report.start;
    sink("Start\n" + to_grid(board));
    int number = 0;
    for (const Move move : report.result.moves) {
        ++number;
        sink(fmt::format("\n\n{}. {} ({})\n", number, instruction(board, move), letter_of(move, notation)));
        board.slide(move);
        sink(to_grid(board));
    }
}

std::string path_text(const Report& report, Notation notation) {
    std::string text;
    write_path(report, notation, [&text](std::string_view part) { text += part; });
    return text;
}

}  // namespace tilewise
