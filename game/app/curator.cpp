#include "game/app/curator.h"

#include "game/app/exhibit_pack.h"
#include "game/app/kiosk_setup.h"
#include "game/app/proofs.h"
#include "game/graphics/pictures/gallery.h"
#include "game/storage/visit_log.h"
#include "solver/support/files.h"

namespace tilewise {
namespace {

/// Takes out the pictures that cannot be read.
void check_pictures(KioskConfig& config, const PictureReader& reader) {
    const auto is_bad = [&](const std::string& picture) {
        const Expected<std::string> checked = checked_picture(reader, picture);
        if (!checked) config.problems.push_back(checked.error());
        return !checked;
    };
    std::erase_if(config.pictures, is_bad);
    if (!config.logo.empty() && is_bad(config.logo)) config.logo.clear();
}

void check_title(KioskConfig& config) {
    const auto differs = [&](const Phrasebook& language) {
        return language("title") != config.words()("title");
    };
    if (config.title && std::ranges::any_of(config.languages, differs))
        config.problems.emplace_back(
            "kiosk.conf: title: it hides the titles in words/; move it to the first language's file there");
}

void check_captions(KioskConfig& config) {
    for (const std::string& picture : config.pictures) {
        if (!config.captions.empty() && !config.captions.contains(picture))
            config.problems.push_back(picture + ": it has no caption, though others do");
    }
    for (const auto& [picture, caption] : config.captions) {
        std::vector<std::string> missing;
        for (const Phrasebook& language : std::span(config.languages).subspan(1)) {
            for (const std::string part : {"title", "about"}) {
                if (caption.texts.contains(part) && !caption.texts.contains(part + "." + language.id()))
                    missing.push_back(part + "." + language.id());
            }
        }
        if (!missing.empty())
            config.problems.push_back(fmt::format("{}: its caption lacks {}", picture, listed(missing)));
    }
}

Expected<void> write_report(const KioskConfig& config, const std::filesystem::path& folder) {
    const KioskHistory history = read_history(config.log);
    return write_file(folder / "kiosk-report.html",
                      report_page(history, config.title.value_or(config.words()("title"))))
        .and_then([&] { return write_file(folder / "kiosk-report.csv", report_table(history)); });
}

}  // namespace

ExitCode serve_curator(Host& host, const KioskFlags& flags) {
    Expected<KioskConfig> config = kiosk_reader(host, flags)();
    if (!config) return refuse_flags(config.error()).value();
    const std::filesystem::path folder = flags.check.value_or(flags.pack.value_or(flags.report.value_or("")));
    std::error_code ignored;  // writing says what is wrong
    std::filesystem::create_directories(folder, ignored);

    Expected<void> done;
    if (flags.report) {
        config->problems.clear();
        done = write_report(*config, folder);
    } else if (flags.pack) {
        check_pictures(*config, host.picture_reader());
        done = pack_exhibit(*flags.exhibit, *config, host.picture_reader(), folder);
    } else {
        check_pictures(*config, host.picture_reader());
        check_title(*config);
        check_captions(*config);
        fit_to_machine(*config, host);
        done = write_proofs(host, *config, folder);
    }
    for (const std::string& problem : config->problems) fmt::print("{}\n", problem);
    if (!done) return refuse_flags(done.error()).value();
    fmt::print("Written to {}, with {}.\n", folder.string(),
               config->problems.empty() ? "no problems" : count_of(config->problems.size(), "problem"));
    return config->problems.empty() ? 0 : 1;
}

}  // namespace tilewise
