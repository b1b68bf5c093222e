#include <sstream>
#include <thread>

#include "game/app/app.h"
#include "game/app/exhibit.h"
#include "game/model/kiosk/tour.h"
#include "game/storage/line_patterns.h"
#include "game/ui/kiosk/kiosk_shell.h"
#include "solver/support/output_folder.h"

namespace tilewise {
namespace {

constexpr const char* screens_page = "index.html";

/// A title is often the same in every language. A paragraph is missed only where others were translated.
void check_captions(KioskConfig& config) {
    for (const std::string& picture : config.pictures) {
        if (!config.captions.empty() && !config.captions.contains(picture))
            config.problems.push_back(
                tr("{picture}: it has no caption, though others do", {{"picture", picture}}));
    }
    for (const auto& [picture, caption] : config.captions) {
        std::vector<std::string> missing;
        for (const Phrasebook& language : std::span(config.languages).subspan(1)) {
            const std::string key = "about." + lower_case(language.id());
            const auto has_it = [&](const auto& other) { return other.second.contains(key); };
            if (caption.contains("about") && !caption.contains(key) &&
                std::ranges::any_of(config.captions, has_it))
                missing.push_back(key);
        }
        if (!missing.empty())
            config.problems.push_back(
                tr("{picture}: its caption lacks {keys}", {{"picture", picture}, {"keys", listed(missing)}}));
    }
}

/// The page and the pictures of a check that kept no list.
std::vector<std::string> files_of_old_check(const std::filesystem::path& folder) {
    std::istringstream page(content_of(folder / screens_page));
    const std::vector<std::string> forms{"<!doctype html>", R"(<meta charset="utf-8"><title>Proofs</title>)",
                                         "<h2>*</h2>",
                                         R"(<a href="*.jpg"><img src="*.jpg" alt="*.jpg" height="360"></a>)"};
    if (!page.view().starts_with(forms[0] + "\n" + forms[1]) || !is_wholly_of(page.str(), forms)) return {};
    std::vector<std::string> names{screens_page};
    for (std::string part; std::getline(page, part, '"');) {
        if (part.ends_with("-landscape.jpg") || part.ends_with("-portrait.jpg")) names.push_back(part);
    }
    return names;
}

/// Draws a kiosk's screens, and keeps a picture of each.
struct ScreenCamera {
    Host& host;
    OutputFolder& output;
    App app{host, {}};
    /// It is kept for good already, so this need not own it.
    std::shared_ptr<const Language> curators_language{std::shared_ptr<void>(), &language_in_use()};
    std::string page = fmt::format("<!doctype html>\n<meta charset=\"utf-8\"><title>{}</title>\n",
                                   as_markup(tr("The exhibit's screens")));
    std::set<std::string> problems;
    Expected<void> outcome;

    void go_through(KioskConfig config, const Phrasebook& language,
                    const std::shared_ptr<TableStore>& tables) {
        config.hours.reset();
        config.pin.clear();
        config.problems.clear();
        config.sound = false;
        put_language_first(config, language.id());
        if (!config.typeface.empty()) app.text_setter().use_typeface({config.typeface});
        QueueExecutor executor;
        Kiosk kiosk({executor, tables}, config, Random(1), {.saving = executor, .keeps_pin = true});
        ui::KioskShell shell(kiosk);
        shell.hold_still();
        page += fmt::format("<h2>{}</h2>\n", as_markup(language.name()));
        tour(kiosk, executor, [&](const std::string& name) {
            if (outcome)
                outcome = keep(shell, {1280, 720}, fmt::format("{}-{}-landscape.jpg", language.id(), name));
            if (outcome)
                outcome = keep(shell, {720, 1280}, fmt::format("{}-{}-portrait.jpg", language.id(), name));
        });
    }

    Expected<void> keep(ui::KioskShell& shell, SDL_Point size, const std::string& file) {
        app.window().resize(size);
        for (int calm_frames = 0; calm_frames < 2;
             calm_frames = app.gallery().is_reading() ? 0 : calm_frames + 1) {
            app.step(shell);
            app.build_frame(shell);
            std::this_thread::yield();
        }
        app.present(shell);
        use_language(curators_language);
        for (const ui::FrameRecord::Item& item : app.record().items) {
            if (!item.is_cut) continue;
            problems.insert(item.label.empty()
                                ? tr("{file}: there is too little room for the page", {{"file", file}})
                                : tr("{file}: there is too little room for {text}",
                                     {{"file", file}, {"text", item.label}}));
        }
        if (const std::optional<std::string> text = app.text_setter().take_missing())
            problems.insert(
                tr("{file}: no typeface has the letters of {text}", {{"file", file}, {"text", *text}}));
        page += fmt::format("<a href=\"{0}\"><img src=\"{0}\" alt=\"{0}\" height=\"360\"></a>\n",
                            as_markup(file));
        size = app.window().size_in_pixels();
        Pixels pixels{size.x, size.y, std::vector<std::uint8_t>(std::size_t{4} * size.x * size.y)};
        SDL_RenderReadPixels(app.window().renderer(), nullptr, SDL_PIXELFORMAT_RGBA32, pixels.rgba.data(),
                             4 * size.x);
        return host.picture_reader().to_jpeg(pixels).and_then(
            [&](const std::string& bytes) { return output.write(file, bytes); });
    }
};

}  // namespace

Expected<void> check_exhibit(Host& host, KioskConfig& config, const std::filesystem::path& folder) {
    check_captions(config);
    fit_to_machine(config, host);
    OutputFolder output(folder, "check", files_of_old_check(folder));
    if (Expected<void> is_free = output.check(screens_page); !is_free) return is_free;
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
    ScreenCamera camera{host, output};
    const std::shared_ptr<TableStore> tables = host.make_table_store();
    for (const Phrasebook& language : config.languages) camera.go_through(config, language, tables);
    config.problems.insert(config.problems.end(), camera.problems.begin(), camera.problems.end());
    return camera.outcome.and_then([&] { return output.write(screens_page, camera.page); }).and_then([&] {
        return output.remove_stale();
    });
}

}  // namespace tilewise
