#include "game/app/proofs.h"

#include <set>
#include <thread>

#include "game/app/app.h"
#include "game/model/core/queue_executor.h"
#include "game/model/kiosk/tour.h"
#include "game/ui/kiosk/kiosk_shell.h"
#include "solver/support/files.h"

namespace tilewise {
namespace {

struct ProofScreen {
    std::string_view name;
    SDL_Point size;
};

constexpr std::array proof_screens{ProofScreen{"landscape", {1280, 720}},
                                   ProofScreen{"portrait", {720, 1280}}};

Pixels pixels_of(const Window& window) {
    const SDL_Point size = window.size_in_pixels();
    Pixels pixels{size.x, size.y, std::vector<std::uint8_t>(std::size_t{4} * size.x * size.y)};
    SDL_RenderReadPixels(window.renderer(), nullptr, SDL_PIXELFORMAT_RGBA32, pixels.rgba.data(), 4 * size.x);
    return pixels;
}

class Proofreader {
public:
    Proofreader(Host& host, std::filesystem::path folder)
        : host_(host), folder_(std::move(folder)), app_(host, {}), tables_(host.make_table_store()) {}

    void go_through(const KioskConfig& whole, const Phrasebook& language) {
        KioskConfig config = whole;
        config.hours.reset();
        std::ranges::stable_partition(config.languages,
                                      [&](const Phrasebook& each) { return each.id() == language.id(); });
        if (!config.typeface.empty()) app_.text_setter().use_typeface({config.typeface});
        Kiosk kiosk({executor_, tables_}, config, Random(1), [](Tally) {});
        ui::KioskShell shell(kiosk);
        shell.hold_still();
        const auto settle = [&] {
            do {
                kiosk.update(0);
            } while (executor_.run_all());
        };
        page_ += fmt::format("<h2>{}</h2>\n", as_markup(language("language")));
        for (std::size_t index = 0; index < config.pictures.size(); ++index) {
            if (!config.captions.contains(config.pictures[index])) continue;
            tour_picture(kiosk, config.pictures[index], settle);
            keep(shell, fmt::format("{}-picture-{}", language.id(), index + 1));
            kiosk.apply(command::kiosk::EndVisit{});
        }
        tour(kiosk, settle,
             [&](const std::string& name) { keep(shell, fmt::format("{}-{}", language.id(), name)); });
    }

    Expected<void> finish(std::vector<std::string>& problems) {
        problems.insert(problems.end(), problems_.begin(), problems_.end());
        return outcome_.and_then([&] { return write_file(folder_ / "index.html", page_); });
    }

private:
    void keep(ui::KioskShell& shell, const std::string& name) {
        for (const auto& [side, size] : proof_screens) {
            app_.window().resize(size);
            for (int calm_frames = 0; calm_frames < 2;
                 calm_frames = app_.gallery().is_reading() ? 0 : calm_frames + 1) {
                app_.step(shell);
                app_.build_frame(shell);
                std::this_thread::yield();
            }
            app_.present(shell);
            const std::string file = fmt::format("{}-{}.jpg", name, side);
            for (const ui::FrameRecord::Item& item : app_.record().items) {
                if (item.is_cut)
                    problems_.insert(fmt::format("{}: there is too little room for {}", file,
                                                 item.label.empty() ? "the page" : item.label));
            }
            if (const std::optional<std::string> text = app_.text_setter().take_missing())
                problems_.insert(fmt::format("{}: no typeface has the letters of {}", file, *text));
            outcome_ =
                outcome_.and_then([&] { return host_.picture_reader().to_jpeg(pixels_of(app_.window())); })
                    .and_then([&](const std::string& bytes) { return write_file(folder_ / file, bytes); });
            page_ += fmt::format("<a href=\"{0}\"><img src=\"{0}\" alt=\"{0}\" height=\"360\"></a>\n",
                                 as_markup(file));
        }
    }

    Host& host_;
    std::filesystem::path folder_;
    App app_;
    std::shared_ptr<TableStore> tables_;
    QueueExecutor executor_;
    std::string page_ = "<!doctype html>\n<meta charset=\"utf-8\"><title>Proofs</title>\n";
    std::set<std::string> problems_;
    Expected<void> outcome_;
};

}  // namespace

Expected<void> write_proofs(Host& host, KioskConfig& config, const std::filesystem::path& folder) {
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
    config.sound = false;
    Proofreader reader(host, folder);
    for (const Phrasebook& language : config.languages) reader.go_through(config, language);
    return reader.finish(config.problems);
}

}  // namespace tilewise
