#include "game/app/program.h"

#include "game/app/app.h"
#include "game/storage/disk_files.h"
#include "game/storage/disk_store.h"
#include "game/storage/visit_log.h"
#include "game/ui/kiosk/kiosk_shell.h"
#include "game/ui/shell/shell.h"

namespace tilewise {
namespace {

std::shared_ptr<const Files> files_of(Host& host) {
    return std::make_shared<DiskFiles>(
        host.folders().exports,
        [&host](const std::string& name, std::string_view content) { return host.download(name, content); });
}

Session::Surroundings surroundings_of(Host& host, Executor& executor, Executor& saving_executor) {
    const Host::Folders& folders = host.folders();
    return {.solvers = {executor, host.make_table_store()},
            .files = files_of(host),
            .folders = {folders.assets, folders.data, folders.pictures, folders.exports},
            .store = std::make_shared<DiskStore>(folders.data, [&host] { host.wake(); }),
            .clipboard = {[&host] { return host.clipboard_text(); },
                          [&host](const std::string& text) { host.set_clipboard_text(text); },
                          [&host] { return host.clipboard_picture(); }},
            .saving_executor = &saving_executor,
            .links = {read_link, host.address()},
            .offers = {[&host] { return host.ask_for_paste(); },
                       [&host](FileKind kind) { return host.choose_file(kind); },
                       [&host](const std::string& text) { return host.share(text); }}};
}

class GameProgram final : public Program {
public:
    /// With `resumes`, a saved game takes the place of the puzzle.
    GameProgram(Host& host, bool fullscreen, const Puzzle& puzzle, bool resumes, Random random)
        : app_(host, {.fullscreen = fullscreen}),
          saving_executor_(host.make_saving_executor()),
          session_(surroundings_of(host, app_.executor(), *saving_executor_), puzzle, resumes, random),
          shell_(session_) {}

    std::optional<double> tick() override { return app_.tick(shell_); }
    bool is_over() const override { return app_.is_quitting(); }

    void apply(const Command& command) override {
        session_.apply(command);
        app_.redraw();
    }
    void request(ui::ControlRequest request) override { app_.request(std::move(request)); }
    int depth() const override { return session_.depth(); }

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
          kiosk_({app_.executor(), host.make_table_store()}, config_, random,
                 [this](Tally tally) { log_.count(tally, system_time().day()); }),
          shell_(kiosk_) {
        if (!config_.typeface.empty()) app_.text_setter().use_typeface({config_.typeface});
    }

    std::optional<double> tick() override {
        log_.update(system_time());
        return app_.tick(shell_);
    }
    bool is_over() const override { return app_.is_quitting(); }

    void apply(const Command& /*command*/) override {}
    void request(ui::ControlRequest request) override {
        // Like any other input, it shows that a visitor is there, and may do no more than wake the exhibit.
        const bool has_woken = kiosk_.press(false);
        kiosk_.release();
        if (!has_woken) app_.request(std::move(request));
    }
    int depth() const override { return 0; }

private:
    KioskConfig config_;
    App app_;
    VisitLog log_;
    Kiosk kiosk_;
    ui::KioskShell shell_;
};

Expected<KioskConfig> configure_kiosk(const KioskFlags& flags, Host& host) {
    const Host::Folders& folders = host.folders();
    const auto check_picture = [&](const std::string& name, const std::filesystem::path& folder) {
        return checked_picture(host.picture_reader(), name, folder);
    };
    const DiskFiles files(folders.exports);
    Expected<Phrasebook> words = Phrasebook::read(files, folders.assets / "kiosk/words.conf");
    if (!words) return tl::unexpected(words.error());
    KioskConfig defaults{.words = std::move(*words), .log = folders.state / "kiosk-log.csv"};
    for (const auto& [name, label] : own_pictures) defaults.pictures.emplace_back(name);
    Expected<KioskConfig> config = defaults;
    if (flags.config)
        config = read_kiosk_config(files, *flags.config, defaults, {check_picture, checked_typeface_file});
    if (config && flags.idle_seconds) config->idle_seconds = *flags.idle_seconds;
    return config;
}

Expected<std::unique_ptr<Program>> start_kiosk(Host& host, const KioskFlags& flags, Random random) {
    Expected<KioskConfig> config = configure_kiosk(flags, host);
    if (!config) return tl::unexpected(config.error());
    return std::make_unique<KioskProgram>(host, std::move(*config), random);
}

Expected<std::unique_ptr<Program>> start_from(Host& host, const Flags& flags) {
    const Launch& launch = flags.launch;
    Random random(launch.seed.value_or(fresh_seed()));
    if (flags.kiosk.is_wanted) return start_kiosk(host, flags.kiosk, random);
    if (flags.link && asks_for_kiosk(*flags.link)) return start_from(host, *read_link_flags(*flags.link));

    const Expected<Puzzle> puzzle = first_puzzle(launch, random);
    if (!puzzle) return tl::unexpected(puzzle.error());
    const Expected<Destination> destination = destination_of(launch, *puzzle);
    if (!destination) return tl::unexpected(destination.error());
    const bool is_for_play = destination->puzzle && destination->place.screen == ScreenId::play;
    const Expected<Puzzle> on_board = is_for_play ? puzzle : first_puzzle({}, random);
    auto game = std::make_unique<GameProgram>(host, launch.fullscreen, *on_board, !is_for_play,
                                              Random(random.next()));
    game->apply(command::GoTo{*destination});
    if (flags.link) game->apply(command::OpenLink{*flags.link});
    return game;
}

}  // namespace

tl::expected<std::unique_ptr<Program>, ExitCode> start_program(Host& host, int argc,
                                                               const char* const* argv) {
    const tl::expected<Flags, ExitCode> flags = read_flags(argc, argv, host.picture_reader());
    if (!flags) return tl::unexpected(flags.error());
    Expected<std::unique_ptr<Program>> program = start_from(host, *flags);
    if (!program) return refuse_flags(program.error());
    return std::move(*program);
}

bool asks_for_kiosk(const std::string& link) {
    const Expected<Flags> flags = read_link_flags(link);
    return flags && flags->kiosk.is_wanted;
}

Expected<std::unique_ptr<Program>> start_from_link(Host& host, const std::string& link,
                                                   std::optional<std::string> kiosk_config) {
    Flags flags;
    if (asks_for_kiosk(link)) {
        flags = *read_link_flags(link);
        flags.kiosk.config = std::move(kiosk_config);
    } else if (!link.empty()) {
        flags.link = link;
    }
    return start_from(host, flags);
}

std::vector<std::filesystem::path> files_named_by(const std::filesystem::path& kiosk_config) {
    std::vector<std::filesystem::path> files;
    for (const std::string& name : names_of_files_in(DiskFiles(""), kiosk_config)) {
        if (!is_own_picture(name)) files.emplace_back(name);
    }
    return files;
}

}  // namespace tilewise
