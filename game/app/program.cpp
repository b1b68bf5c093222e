#include "game/app/program.h"

#include "game/app/app.h"
#include "game/app/exhibit.h"
#include "game/app/host_files.h"
#include "game/app/host_languages.h"
#include "game/model/play/commands.h"
#include "game/model/screen/reading_links.h"
#include "game/storage/disk_files.h"
#include "game/storage/disk_store.h"
#include "game/ui/shell/screens.h"
#include "game/ui/shell/shell.h"

namespace tilewise {
namespace {

Offers offers_of(Host& host) {
    Offers offers{.paste = [&host] { return host.ask_for_paste(); },
                  .choose_file = [&host](FileKind kind) { return host.choose_file(kind); },
                  .share = [&host](const std::string& text) { return host.share(text); },
                  .print = [&host](const Export& page) { return host.print(page.content); },
                  .keep_awake = [&host](bool is_on) { host.keep_screen_on(is_on); }};
    if (host.has_camera()) offers.take_photo = [&host] { host.take_photo(); };
    return offers;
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
            .address = host.address(),
            .offers = offers_of(host),
            .pictures = host.picture_reader(),
            .languages = language_support_of(host)};
}

class GameProgram final : public Program {
public:
    /// With `resumes`, a saved game takes the place of the puzzle.
    GameProgram(Host& host, bool fullscreen, const Puzzle& puzzle, bool resumes, Random random)
        : app_(host, {.fullscreen = fullscreen}),
          saving_executor_(host.make_saving_executor()),
          session_(surroundings_of(host, app_.executor(), *saving_executor_), ui::screen_kinds(), puzzle,
                   resumes, random),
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

Expected<std::unique_ptr<Program>> start_from(Host& host, const Flags& flags) {
    Random random(flags.seed.value_or(fresh_seed()));
    if (flags.kiosk.is_wanted) return start_kiosk(host, flags.kiosk, random);
    if (flags.link && asks_for_kiosk(*flags.link)) return start_from_link(host, *flags.link, std::nullopt);

    const Expected<Destination> place = read_destination(flags.keys, KeysFrom::flags, ui::screen_kinds());
    if (!place) return tl::unexpected(place.error());
    const bool is_for_play = place->puzzle && place->screen == Destination().screen;
    const Puzzle on_board =
        is_for_play ? *place->puzzle : make_puzzle({.shuffle = Shuffle::easy}, random).value();
    auto game =
        std::make_unique<GameProgram>(host, flags.fullscreen, on_board, !is_for_play, Random(random.next()));
    if (!flags.keys.empty()) game->apply(command::GoTo{*place});
    if (flags.link) game->apply(command::OpenLink{*flags.link});
    return game;
}

}  // namespace

tl::expected<std::unique_ptr<Program>, ExitCode> start_program(Host& host, int argc,
                                                               const char* const* argv) {
    use_language_of_launch(host, language_flag_in(argc, argv));
    const tl::expected<Flags, ExitCode> flags = read_flags(argc, argv, host.picture_reader());
    if (!flags) return tl::unexpected(flags.error());
    if (flags->kiosk.check || flags->kiosk.pack || flags->kiosk.report || flags->kiosk.lists_words)
        return tl::unexpected(serve_curator(host, flags->kiosk));
    Expected<std::unique_ptr<Program>> program = start_from(host, *flags);
    if (!program) return refuse_flags(program.error());
    return std::move(*program);
}

/// Whatever else it holds: a slip in the rest must not open the whole game to an exhibit's visitors.
bool asks_for_kiosk(const std::string& link) {
    return fields_of_link(link).value_or(LinkFields()).contains("kiosk");
}

Expected<std::unique_ptr<Program>> start_from_link(Host& host, const std::string& link,
                                                   std::optional<std::string> kiosk_config) {
    if (!asks_for_kiosk(link))
        return start_from(host, {.link = link.empty() ? std::nullopt : std::optional(link)});
    return read_link_flags(link).and_then([&](Flags flags) {
        flags.kiosk.exhibit = std::move(kiosk_config);
        return start_from(host, flags);
    });
}

std::vector<std::filesystem::path> files_named_by(const std::filesystem::path& kiosk_config) {
    std::vector<std::filesystem::path> files;
    for (const std::string& name : names_of_files_in(DiskFiles(""), kiosk_config)) {
        if (!is_own_picture(name)) files.emplace_back(name);
    }
    return files;
}

}  // namespace tilewise
