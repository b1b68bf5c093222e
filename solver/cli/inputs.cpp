#include "solver/cli/inputs.h"

#include <fstream>
#include <iostream>

#include <nlohmann/json.hpp>

#include "solver/cli/output.h"
#include "solver/reading/read.h"

namespace tilewise::cli {

ExitCode for_each_board(const Options& options, const BoardHandler& handle) {
    ExitCode worst = ExitCode::success;
    const auto take = [&](const std::string& text) {
        const auto outcome = read_board(text).and_then([&](const Board& board) {
            return options.goal.for_size(board.size()).and_then([&](const Board& goal) {
                return handle(board, goal);
            });
        });
        if (!outcome) {
            if (options.json) print_json({{"status", "invalid"}, {"message", outcome.error()}});
            print_message(outcome.error());
        }
        worst = std::max(worst, outcome.value_or(ExitCode::invalid));
    };
    for (const std::string& input : options.inputs.empty() ? std::vector<std::string>{"-"} : options.inputs) {
        std::ifstream file(input);
        if (input != "-" && !file) take(input);
        for (std::string line; std::getline(input == "-" ? std::cin : file, line);) take(line);
    }
    return worst;
}

}  // namespace tilewise::cli
