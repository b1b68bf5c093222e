#include <cstdio>
#include <exception>

#include "game/model/launch.h"
#include "game/platform/folders.h"
#include "game/storage/disk_store.h"
#include "game/storage/visit_log.h"
#include "game/ui/app.h"
#include "game/ui/kiosk/kiosk_front.h"
#include "game/ui/shell.h"
#include "solver/cli/flags.h"

namespace tilewise {
namespace {

constexpr int usage_error = 2;

int refuse(const std::string& cause) {
    std::fprintf(stderr, "tilewise: %s\n", cause.c_str());
    return usage_error;
}

int play(const Launch& launch) {
    Random random(launch.seed.value_or(fresh_seed()));
    const Expected<Puzzle> puzzle = first_puzzle(launch, random);
    if (!puzzle) return refuse(puzzle.error());

    ui::App app(launch.fullscreen);
    const auto store = std::make_shared<DiskStore>(data_folder(), Window::wake);
    Session session({app.executor(), {assets_folder(), exports_folder(), data_folder()}, store}, *puzzle,
                    !launch.starts_new_game, Random(random.next()));
    if (launch.names_method) session.apply(command::SetMethod{launch.method});
    ui::Shell shell(session);
    if (!launch.picture.empty()) shell.open_picture(launch.picture);
    app.run(shell);
    return 0;
}

struct KioskFlags {
    bool is_wanted = false;
    std::optional<int> idle_seconds;
    std::optional<std::string> config;
};

Expected<KioskConfig> configure_kiosk(const KioskFlags& flags) {
    return Phrasebook::read(assets_folder() / "kiosk/words.conf")
        .and_then([&](Phrasebook words) -> Expected<KioskConfig> {
            KioskConfig defaults{.words = std::move(words), .log = state_folder() / "kiosk-log.csv"};
            for (const auto& [name, label] : ui::own_pictures) defaults.pictures.emplace_back(name);
            return flags.config
                       ? read_kiosk_config(*flags.config, defaults, {ui::checked_picture, checked_typeface})
                       : defaults;
        });
}

int exhibit(const KioskFlags& flags, Random random) {
    Expected<KioskConfig> config = configure_kiosk(flags);
    if (!config) return refuse(config.error());
    config->idle_seconds = flags.idle_seconds.value_or(config->idle_seconds);

    ui::App app(true);
    VisitLog log(app.executor(), config->log);
    Kiosk kiosk(app.executor(), *config, random, [&](Tally tally) { log.count(tally, system_time().day()); });
    ui::KioskFront front(app.window(), kiosk);
    app.run(front);
    return 0;
}

void add_kiosk_flags(CLI::App& app, KioskFlags& flags) {
    CLI::Option* const kiosk =
        app.add_flag("--kiosk", flags.is_wanted, "Run as an exhibit on a touch screen");

    add_read_flag(app, "--idle-seconds", "N", flags.idle_seconds, read_idle_seconds,
                  "How long a kiosk waits for a visitor who does nothing (60)")
        ->needs(kiosk);
    app.add_option("--config", flags.config, "A kiosk's settings")->type_name("FILE")->needs(kiosk);
}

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
    add_read_flag(
        flags, "--picture", "FILE", launch.picture,
        [](const std::string& name) { return ui::checked_picture(name); },
        "A PNG or JPEG to cut the tiles from");
    flags.add_flag("--fullscreen", launch.fullscreen, "Fill the screen");
    KioskFlags kiosk;
    add_kiosk_flags(flags, kiosk);
    try {
        flags.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return flags.exit(error) == 0 ? 0 : usage_error;
    }
    for (const char* const flag : {"--board", "--size", "--goal", "--strategy", "--heuristic", "--picture"}) {
        if (kiosk.is_wanted && flags.count(flag) > 0)
            return refuse(fmt::format("{} is not for a kiosk, which takes its choices from --config", flag));
    }
    if (kiosk.is_wanted) return exhibit(kiosk, Random(launch.seed.value_or(fresh_seed())));
    launch.names_method = flags.count("--strategy") + flags.count("--heuristic") > 0;
    launch.starts_new_game = launch.board || launch.size || launch.seed || flags.count("--goal") > 0;
    return play(launch);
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
