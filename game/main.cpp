#include <cstdio>
#include <exception>

#include "game/ui/app.h"
#include "solver/flags.h"

namespace tilewise {
namespace {

constexpr int usage_error = 2;

int run_game(int argc, char** argv) {
    Launch launch;
    CLI::App flags("A sliding-tile puzzle, with hints from any search strategy.", "tilewise");
    flags.set_version_flag("--version", "tilewise " TILEWISE_VERSION);
    flags.option_defaults()->take_last();
    flags
        .add_option("--board", launch.board, "The board to play, such as \"1 2 3/4 0 6/7 5 8\", or its file")
        ->type_name("BOARD");
    add_puzzle_flags(flags, launch.size, launch.goal);
    add_seed_flag(flags, launch.seed);
    add_strategy_flags(flags, launch.method);
    flags.add_flag("--fullscreen", launch.fullscreen, "Fill the screen");
    try {
        flags.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return flags.exit(error) == 0 ? 0 : usage_error;
    }

    Random random(launch.seed.value_or(fresh_seed()));
    const Expected<Puzzle> puzzle = first_puzzle(launch, random);
    if (!puzzle) {
        std::fprintf(stderr, "tilewise: %s\n", puzzle.error().c_str());
        return usage_error;
    }
    ui::App(launch, *puzzle, Random(random.next())).run();
    return 0;
}

}  // namespace
}  // namespace tilewise

int main(int argc, char** argv) {
    try {
        return tilewise::run_game(argc, argv);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "tilewise: %s\n", error.what());
        return 1;
    }
}
