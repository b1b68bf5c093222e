#include "game/app/flags.h"

#include <cstdio>

#include "game/graphics/pictures/gallery.h"
#include "game/model/kiosk/config.h"
#include "solver/cli/flags.h"

namespace tilewise {
namespace {

constexpr ExitCode usage_error = 2;

void add_game_flags(CLI::App& parser, Launch& launch) {
    parser
        .add_option("--board", launch.board, "The board to play, such as \"1 2 3/4 0 6/7 5 8\", or its file")
        ->type_name("BOARD");
    add_puzzle_flags(parser, launch.size, launch.goal);
    add_seed_flag(parser, launch.seed);
    add_strategy_flags(parser, launch.method);
    add_read_flag(
        parser, "--picture", "FILE", launch.picture,
        [](const std::string& name) { return checked_picture(name); }, "A PNG or JPEG to cut the tiles from");
    parser.add_flag("--fullscreen", launch.fullscreen, "Fill the screen");
}

void add_kiosk_flags(CLI::App& parser, KioskFlags& flags) {
    CLI::Option* const kiosk =
        parser.add_flag("--kiosk", flags.is_wanted, "Run as an exhibit on a touch screen");
    add_read_flag(parser, "--idle-seconds", "N", flags.idle_seconds, read_idle_seconds,
                  "How long a kiosk waits for a visitor who does nothing (60)")
        ->needs(kiosk);
    parser.add_option("--config", flags.config, "A kiosk's settings")->type_name("FILE")->needs(kiosk);
}

}  // namespace

tl::unexpected<ExitCode> refuse_flags(const std::string& cause) {
    std::fprintf(stderr, "tilewise: %s\n", cause.c_str());
    return tl::unexpected(usage_error);
}

tl::expected<Flags, ExitCode> read_flags(int argc, const char* const* argv) {
    Flags flags;
    Launch& launch = flags.launch;
    CLI::App parser("A sliding-tile puzzle, with hints from any search strategy.", "tilewise");
    parser.set_version_flag("--version", "tilewise " TILEWISE_VERSION);
    parser.option_defaults()->take_last();
    add_game_flags(parser, launch);
    add_kiosk_flags(parser, flags.kiosk);
    try {
        parser.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return tl::unexpected(parser.exit(error) == 0 ? 0 : usage_error);
    }
    for (const char* const flag : {"--board", "--size", "--goal", "--strategy", "--heuristic", "--picture"}) {
        if (flags.kiosk.is_wanted && parser.count(flag) > 0)
            return refuse_flags(
                fmt::format("{} is not for a kiosk, which takes its choices from --config", flag));
    }
    launch.names_strategy = parser.count("--strategy") > 0;
    launch.starts_new_game = launch.board || launch.size || launch.seed || parser.count("--goal") > 0;
    return flags;
}

}  // namespace tilewise
