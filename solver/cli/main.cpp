#include <exception>
#include <ios>

#include "solver/cli/options.h"
#include "solver/cli/output.h"

int main(int argc, char** argv) {
    using namespace tilewise::cli;
    std::ios::sync_with_stdio(false);  // so that standard input is read in blocks
    try {
        const auto parsed = parse_options(argc, argv);
        const Options* options = std::get_if<Options>(&parsed);
        return static_cast<int>(options != nullptr ? options->command(*options) : std::get<ExitCode>(parsed));
    } catch (const std::exception& error) {
        print_message(error.what());
        return static_cast<int>(ExitCode::unsolved);
    }
}
