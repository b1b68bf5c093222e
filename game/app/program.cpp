#include "game/app/program.h"

#include "game/app/app.h"
#include "game/storage/disk_files.h"
#include "game/storage/disk_store.h"
#include "game/storage/visit_log.h"
#include "game/ui/kiosk/kiosk_shell.h"
#include "game/ui/shell/shell.h"
#include "solver/tables/table_store.h"

namespace tilewise {
namespace {

Solvers solvers_for(App& app, const Host& host) {
    return {app.executor(), std::make_shared<TableStore>(host.folders().cache)};
}

class GameProgram final : public Program {
public:
    GameProgram(Host& host, const Launch& launch, const Puzzle& puzzle, Random random)
        : app_(host, {.fullscreen = launch.fullscreen}),
          saving_executor_(host.make_quiet_executor()),
          session_({solvers_for(app_, host),
                    std::make_shared<DiskFiles>(host.folders().exports),
                    {host.folders().assets, host.folders().data, host.folders().pictures},
                    std::make_shared<DiskStore>(host.folders().data, [&host] { host.wake(); }),
                    {[&host] { return host.clipboard_text(); },
                     [&host](const std::string& text) { host.set_clipboard_text(text); }},
                    system_time,
                    saving_executor_.get()},
                   puzzle, !launch.starts_new_game, random),
          shell_(session_) {
        session_.choose_method(launch.names_strategy ? launch.method.strategy : nullptr,
                               launch.method.heuristic);
        if (!launch.picture.empty()) session_.apply(command::TryPicture{launch.picture});
    }

    std::optional<double> tick() override { return app_.tick(shell_); }
    bool is_over() const override { return app_.is_quitting(); }

private:
    App app_;
    std::unique_ptr<Executor> saving_executor_;
    Session session_;
    ui::Shell shell_;
};

class KioskProgram final : public Program {
public:
    KioskProgram(Host& host, KioskConfig config, Random random)
        : config_(std::move(config)),
          app_(host, {.fullscreen = true, .is_unattended = true}),
          log_(app_.executor(), config_.log),
          kiosk_(solvers_for(app_, host), config_, random,
                 [this](Tally tally) { log_.count(tally, system_time().day()); }),
          shell_(kiosk_) {
        if (!config_.typeface.empty()) app_.text_setter().use_typeface({config_.typeface});
    }

    std::optional<double> tick() override {
        log_.update(system_time());
        return app_.tick(shell_);
    }
    bool is_over() const override { return app_.is_quitting(); }

private:
    KioskConfig config_;
    App app_;
    VisitLog log_;
    Kiosk kiosk_;
    ui::KioskShell shell_;
};

Expected<KioskConfig> configure_kiosk(const KioskFlags& flags, const Host::Folders& folders) {
    const DiskFiles files(folders.exports);
    Expected<Phrasebook> words = Phrasebook::read(files, folders.assets / "kiosk/words.conf");
    if (!words) return tl::unexpected(words.error());
    KioskConfig defaults{.words = std::move(*words), .log = folders.state / "kiosk-log.csv"};
    for (const auto& [name, label] : own_pictures) defaults.pictures.emplace_back(name);
    Expected<KioskConfig> config = defaults;
    if (flags.config)
        config = read_kiosk_config(files, *flags.config, defaults, {checked_picture, checked_typeface_file});
    if (config && flags.idle_seconds) config->idle_seconds = *flags.idle_seconds;
    return config;
}

}  // namespace

tl::expected<std::unique_ptr<Program>, ExitCode> start_program(Host& host, int argc,
                                                               const char* const* argv) {
    const tl::expected<Flags, ExitCode> flags = read_flags(argc, argv);
    if (!flags) return tl::unexpected(flags.error());
    Random random(flags->launch.seed.value_or(fresh_seed()));
    if (flags->kiosk.is_wanted) {
        Expected<KioskConfig> config = configure_kiosk(flags->kiosk, host.folders());
        if (!config) return refuse_flags(config.error());
        return std::make_unique<KioskProgram>(host, std::move(*config), random);
    }
    const Expected<Puzzle> puzzle = first_puzzle(flags->launch, random);
    if (!puzzle) return refuse_flags(puzzle.error());
    return std::make_unique<GameProgram>(host, flags->launch, *puzzle, Random(random.next()));
}

}  // namespace tilewise
