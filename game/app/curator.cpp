#include "game/app/exhibit.h"
#include "game/app/output_folder.h"
#include "game/graphics/pictures/gallery.h"
#include "game/storage/kiosk_file.h"

namespace tilewise {
namespace {

void drop_bad_pictures(KioskConfig& config, const PictureReader& reader) {
    const auto is_bad = [&](const std::string& picture) {
        const Expected<std::string> checked = checked_picture(reader, picture);
        if (!checked) config.problems.push_back(checked.error());
        return !checked;
    };
    std::erase_if(config.pictures, is_bad);
    if (!config.logo.empty() && is_bad(config.logo)) config.logo.clear();
}

Expected<void> write_report(Host& host, KioskConfig& config, const std::filesystem::path& folder) {
    const std::string page = "kiosk-report.html";
    const std::string table = "kiosk-report.csv";
    const KioskHistory history = KioskFile(host.folders().state, config.log).read_history();
    config.problems = history.gaps;
    std::vector<std::string> unlisted;
    if (content_of(folder / page).find("</title><style>\n@page { margin: 12mm }\nbody { font: 12px") !=
        std::string::npos)
        unlisted.push_back(page);
    if (content_of(folder / table)
            .starts_with("date,visits,games,solved,shown,alone,with hints,timed visits,"))
        unlisted.push_back(table);
    OutputFolder output(folder, "report", unlisted);
    return output.check(table)
        .and_then([&] {
            return output.write(page, report_page(history, config.title.value_or(config.words()("title"))));
        })
        .and_then([&] { return output.write(table, report_table(history)); })
        .and_then([&] { return output.remove_stale(); });
}

}  // namespace

ExitCode serve_curator(Host& host, const KioskFlags& flags) {
    Expected<KioskConfig> config = read_kiosk(flags, host.folders().assets);
    if (!config) return refuse_flags(config.error()).value();
    const std::filesystem::path folder = flags.check.value_or(flags.pack.value_or(flags.report.value_or("")));
    Expected<void> done;
    if (flags.report) {
        done = write_report(host, *config, folder);
    } else {
        drop_bad_pictures(*config, host.picture_reader());
        done = flags.pack ? pack_exhibit(flags.exhibit.value_or(""), *config, host.picture_reader(), folder)
                          : check_exhibit(host, *config, folder);
    }
    for (const std::string& problem : config->problems) fmt::print("{}\n", problem);
    if (!done) return refuse_flags(done.error()).value();
    fmt::print("Written to {}, with {}.\n", folder.string(),
               config->problems.empty() ? "no problems" : count_of(config->problems.size(), "problem"));
    return config->problems.empty() ? 0 : 1;
}

}  // namespace tilewise
