#include "game/app/app.h"
#include "game/app/exhibit.h"
#include "game/app/host_files.h"
#include "game/app/host_languages.h"
#include "game/storage/kiosk_file.h"
#include "game/ui/kiosk/kiosk_shell.h"

namespace tilewise {
namespace {

class KioskProgram final : public Program {
public:
    KioskProgram(Host& host, KioskFlags flags, KioskConfig config, Random random)
        : host_(host),
          flags_(std::move(flags)),
          random_(random),
          app_(host, {.fullscreen = true, .is_unattended = true}),
          saving_executor_(host.make_saving_executor()),
          tables_(host.make_table_store()),
          reloading_(app_.executor()),
          saving_(*saving_executor_) {
        open(std::move(config));
        if (flags_.opens_staff_screen) kiosk_->desk().open(StaffDesk::Way::launch);
    }
    KioskProgram(const KioskProgram&) = delete;
    KioskProgram& operator=(const KioskProgram&) = delete;
    ~KioskProgram() override { close(); }

    std::optional<double> tick() override {
        if (kiosk_->desk().take_reload() && !host_.restart())
            reloading_.start([flags = flags_, assets = host_.folders().assets](auto&) {
                return read_kiosk(flags, assets);
            });
        if (std::optional<Expected<KioskConfig>> config = reloading_.take()) {
            if (*config) {
                const bool has_staff = kiosk_->desk().page() == StaffDesk::Page::counts;
                close();
                open(std::move(**config));
                if (has_staff) kiosk_->desk().open_after_reload();
            } else {
                kiosk_->desk().tell(config->error());
            }
        }
        if (std::exchange(has_visitor_, kiosk_->visit() != nullptr) && !has_visitor_) forget_visit();
        const std::optional<double> next_tick = app_.tick(*shell_);
        save();
        return next_tick;
    }

    bool is_over() const override { return app_.is_quitting(); }

    void apply(const Command& command) override {
        if (const auto* const note = command.as<command::NoteStorage>()) {
            kiosk_->desk().note_storage(note->fault);
            store_->look_again();
        }
    }

    void request(ui::ControlRequest request) override {
        // Like any other input, it shows that a visitor is there. The show's buttons begin a visit
        // themselves.
        const bool has_woken =
            (kiosk_->visit() != nullptr || kiosk_->desk().is_open()) && kiosk_->press(false);
        if (!has_woken) app_.request(std::move(request));
    }

    int depth() const override { return 0; }

private:
    void open(KioskConfig config) {
        app_.gallery().clear();
        fit_to_machine(config, host_);
        put_language_first(config, flags_.language);
        for (const std::string& problem : config.problems)
            fmt::print(stderr, "tilewise: {}\n", printable(problem));
        if (!config.typeface.empty()) app_.text_setter().use_typeface({config.typeface});
        // A browser keeps only its state folder. Anybody can read a site's files, so there the PIN is the
        // device's own.
        store_ = std::make_shared<KioskFile>(host_.folders().state, host_.is_embedded() ? "" : config.log);
        kiosk_.emplace(Solvers{app_.executor(), tables_}, std::move(config), Random(random_.next()),
                       KioskOffice{.saving = *saving_executor_,
                                   .store = store_,
                                   .files = files_of(host_),
                                   .keeps_pin = host_.is_embedded(),
                                   .can_quit = !host_.is_embedded()});
        shell_.emplace(*kiosk_);
        app_.redraw();
    }

    void close() {
        shell_.reset();
        kiosk_.reset();
        if (store_->is_behind() && !store_->catch_up())
            fmt::print(stderr, "tilewise: {}\n{}",
                       tr("some visits could be written nowhere. These are the counts:"),
                       report_table(store_->read_history()));
    }

    void save() {
        constexpr Uint64 milliseconds_between_tries = 5000;
        if (const auto saved = saving_.take(); saved && !*saved)
            next_try_ = SDL_GetTicks64() + milliseconds_between_tries;
        if (saving_.is_running() || !store_->is_behind() || SDL_GetTicks64() < next_try_) return;
        saving_.start(
            [store = store_](auto&) { return store->catch_up().map([] { return std::monostate(); }); });
    }

    /// Otherwise the pictures and the words of each language would gather for as long as the exhibit runs.
    void forget_visit() {
        app_.gallery().forget_all_but_thumbnails();
        app_.text_setter().clear();
        app_.redraw();
    }

    Host& host_;
    KioskFlags flags_;
    Random random_;
    App app_;
    std::unique_ptr<Executor> saving_executor_;
    std::shared_ptr<TableStore> tables_;
    Job<KioskConfig> reloading_;
    Job<std::monostate> saving_;
    Uint64 next_try_ = 0;
    std::shared_ptr<KioskFile> store_;
    std::optional<Kiosk> kiosk_;
    std::optional<ui::KioskShell> shell_;
    bool has_visitor_ = false;
};

}  // namespace

Expected<KioskConfig> read_kiosk(const KioskFlags& flags, const std::filesystem::path& assets) {
    const DiskFiles files("");
    Expected<KioskConfig> config = usual_kiosk_config(files, assets);
    if (!config) return config;
    for (const auto& [name, label] : own_pictures) config->pictures.emplace_back(name);
    if (const std::optional<std::string>& exhibit = flags.exhibit ? flags.exhibit : flags.config)
        config = read_exhibit(files, *exhibit, *config, [](const std::filesystem::path& file) {
            return typesetting::open_face({file}) != nullptr;
        });
    if (config && flags.idle_seconds) config->idle_seconds = *flags.idle_seconds;
    return config;
}

void fit_to_machine(KioskConfig& config, Host& host) {
    constexpr float least_contrast = 3;
    for (std::size_t index = config.languages.size() - 1; index > 0 && config.typeface.empty(); --index) {
        const Phrasebook& language = config.languages[index];
        if (has_letters_of(language.name(), host)) continue;
        config.problems.push_back(
            tr("the language {code} is left out, since no typeface here has its letters",
               {{"code", language.id()}}));
        if (const Language* const shipped = find_language(language.id()))
            config.problems.push_back(typeface_advice(*shipped));
        config.languages.erase(config.languages.begin() + static_cast<std::ptrdiff_t>(index));
    }
    const ui::Theme theme = ui::own_theme(config.theme, config.accent, config.background);
    if (ui::contrast_between(theme.accent, theme.card) < least_contrast)
        config.problems.push_back(
            tr("{file}: {cause}",
               {{"file", "kiosk.conf: accent"}, {"cause", tr("it is too like the background to be read")}}));
    if (config.pin.empty() && !host.is_embedded())
        config.problems.push_back(
            tr("{file}: {cause}",
               {{"file", "kiosk.conf: pin"},
                {"cause",
                 tr("there is no PIN, so no touch opens the staff screen; add a line such as pin = 2580")}}));
}

Expected<std::unique_ptr<Program>> start_kiosk(Host& host, const KioskFlags& flags, Random random) {
    Expected<KioskConfig> config = read_kiosk(flags, host.folders().assets);
    if (!config) return tl::unexpected(config.error());
    return std::make_unique<KioskProgram>(host, flags, std::move(*config), random);
}

}  // namespace tilewise
