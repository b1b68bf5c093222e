#include "game/app/kiosk_program.h"

#include "game/app/app.h"
#include "game/app/host_files.h"
#include "game/app/kiosk_setup.h"
#include "game/storage/visit_log.h"
#include "game/ui/kiosk/kiosk_shell.h"
#include "solver/support/files.h"

namespace tilewise {
namespace {

/// Where a PIN that was set at the screen is kept.
std::filesystem::path device_pin_file(const Host& host) {
    return host.folders().state / "kiosk-pin";
}

class KioskProgram final : public Program {
public:
    KioskProgram(Host& host, std::function<Expected<KioskConfig>()> read, KioskConfig config, Random random)
        : host_(host),
          read_(std::move(read)),
          random_(random),
          app_(host, {.fullscreen = true, .is_unattended = true}),
          tables_(host.make_table_store()),
          reloading_(app_.executor()) {
        open(std::move(config));
    }

    std::optional<double> tick() override {
        log_->update(system_time());
        if (kiosk_->take_reload() && !host_.restart())
            reloading_.start([read = read_](auto&) { return read(); });
        if (std::optional<Expected<KioskConfig>> config = reloading_.take()) {
            if (*config) {
                open(std::move(**config));
            } else {
                kiosk_->tell_staff(config->error());
            }
        }
        if (std::exchange(has_visitor_, kiosk_->visit() != nullptr) && !has_visitor_) forget_visit();
        return app_.tick(*shell_);
    }

    bool is_over() const override { return app_.is_quitting(); }
    void apply(const Command& /*command*/) override {}

    void request(ui::ControlRequest request) override {
        // Like any other input, it shows that a visitor is there. The show's buttons begin a visit
        // themselves.
        const bool has_woken =
            (kiosk_->visit() != nullptr || kiosk_->gate().is_asking()) && kiosk_->press(false);
        kiosk_->release();
        if (!has_woken) app_.request(std::move(request));
    }

    int depth() const override { return 0; }

private:
    void open(KioskConfig config) {
        shell_.reset();
        kiosk_.reset();
        app_.gallery().clear();
        fit_to_machine(config, host_);
        for (const std::string& problem : config.problems) fmt::print(stderr, "tilewise: {}\n", problem);
        if (!config.typeface.empty()) app_.text_setter().use_typeface({config.typeface});
        log_.emplace(app_.executor(), config.log);

        KioskOffice office{.note_visit = [this](const VisitRecord& visit) { log_->note(visit); },
                           .read_history = log_->reader(),
                           .files = files_of(host_)};
        // Anybody can read a site's files, so there the PIN is the device's own.
        if (host_.is_embedded() && config.pin.empty()) {
            config.pin = office.files->read(device_pin_file(host_), longest_pin).value_or("");
            office.keep_pin = [this](const std::string& pin) { keep_pin(pin); };
        }
        kiosk_.emplace(
            Solvers{app_.executor(), tables_}, std::move(config), Random(random_.next()),
            [this](Tally tally) { log_->count(tally, system_time().day()); }, std::move(office));
        shell_.emplace(*kiosk_);
        app_.redraw();
    }

    /// Otherwise the pictures and the words of each language would gather for as long as the exhibit runs.
    void forget_visit() {
        app_.gallery().forget_all_but_thumbnails();
        app_.text_setter().clear();
        app_.redraw();
    }

    void keep_pin(const std::string& pin) {
        const auto write = [file = device_pin_file(host_), pin] {
            std::error_code ignored;
            std::filesystem::create_directories(file.parent_path(), ignored);
            if (const Expected<void> written = write_file(file, pin); !written)
                fmt::print(stderr, "tilewise: {}\n", written.error());
        };
        app_.executor().start(write, {});
    }

    Host& host_;
    std::function<Expected<KioskConfig>()> read_;
    Random random_;
    App app_;
    std::shared_ptr<TableStore> tables_;
    Job<KioskConfig> reloading_;
    std::optional<VisitLog> log_;
    std::optional<Kiosk> kiosk_;
    std::optional<ui::KioskShell> shell_;
    bool has_visitor_ = false;
};

}  // namespace

Expected<std::unique_ptr<Program>> start_kiosk(Host& host, const KioskFlags& flags, Random random) {
    const auto read = kiosk_reader(host, flags);
    Expected<KioskConfig> config = read();
    if (!config) return tl::unexpected(config.error());
    return std::make_unique<KioskProgram>(host, read, std::move(*config), random);
}

}  // namespace tilewise
