#include <sstream>

#include "game/app/exhibit.h"
#include "game/graphics/pictures/gallery.h"
#include "game/storage/kiosk_file.h"
#include "game/storage/line_patterns.h"
#include "solver/support/output_folder.h"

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

/// Whether a page is wholly in the form of an English report with this title.
bool is_report_page(const std::string& page, const std::string& title) {
    const std::string head = report_head(title, languages().front());
    return page.starts_with(head) &&
           is_wholly_of(page.substr(head.size()),
                        {"<p>There have been no visits yet.</p>", "<p>*.csv is left out: *.</p>",
                         "<p>Left out of *.</p>", "<p>*-*-* to *-*-*. Hours, * are known of * visit*.</p>",
                         "<div class=\"figures\">*shown</div></div>", "<h2>Visits by *</svg>",
                         "<div*><h2>*</table></div>", "</div>"});
}

/// Whether a table has nothing but a report's heading, and counts of days that are in the history.
bool is_report_table(const std::string& table, const KioskHistory& history) {
    std::istringstream lines(table);
    std::string line;
    std::getline(lines, line);
    if (!line.starts_with("date,visits,games,solved,shown,alone,with hints,timed visits,seconds"))
        return false;
    for (std::set<int> days; std::getline(lines, line);) {
        const std::size_t comma = line.find(',');
        const Expected<int> day = read_date(line.substr(0, comma));
        if (!day || !history.days.contains(*day) || !days.insert(*day).second ||
            line.find_first_not_of(",0123456789", comma) != std::string::npos)
            return false;
    }
    return table.ends_with('\n');
}

Expected<void> write_report(Host& host, KioskConfig& config, const std::filesystem::path& folder) {
    const std::string page = "kiosk-report.html";
    const std::string table = "kiosk-report.csv";
    const KioskHistory history = KioskFile(host.folders().state, config.log).read_history();
    config.problems = history.gaps;
    std::vector<std::string> unlisted;
    if (is_report_page(content_of(folder / page), config.title_in(config.words()))) unlisted.push_back(page);
    if (is_report_table(content_of(folder / table), history)) unlisted.push_back(table);
    OutputFolder output(folder, "report", unlisted);
    return output.check(table)
        .and_then([&] { return output.write(page, report_page(history, config)); })
        .and_then([&] { return output.write(table, report_table(history)); })
        .and_then([&] { return output.remove_stale(); });
}

}  // namespace

ExitCode serve_curator(Host& host, const KioskFlags& flags) {
    Expected<KioskConfig> config = read_kiosk(flags, host.folders().assets);
    if (!config) return refuse_flags(config.error()).value();
    if (flags.lists_words) {
        put_language_first(*config, flags.language);
        fmt::print("{}", config->words().as_file());
        return 0;
    }
    const std::filesystem::path folder = flags.check.value_or(flags.pack.value_or(flags.report.value_or("")));
    Expected<void> done;
    if (flags.report) {
        done = write_report(host, *config, folder);
    } else {
        drop_bad_pictures(*config, host.picture_reader());
        done = flags.pack ? pack_exhibit(flags.exhibit.value_or(""), *config, host.picture_reader(), folder)
                          : check_exhibit(host, *config, folder);
    }
    for (const std::string& problem : config->problems) fmt::print("{}\n", printable(problem));
    if (!done) return refuse_flags(done.error()).value();
    if (flags.pack)
        fmt::print("{}\n", tr("A pack is public, and so has no PIN. To set one on each device, open {link}.",
                              {{"link", "#kiosk&staff"}}));
    if (flags.report && flags.exhibit && config->log.empty())
        fmt::print(
            "{}\n",
            tr("This counts all your exhibits together. To count one apart, add {line} to its kiosk.conf.",
               {{"line", "log = counts.db"}}));
    const Filling place{"folder", printable(folder.string())};
    fmt::print("{}\n", config->problems.empty() ? tr("Written to {folder}, with no problems.", {place})
                                                : tr_count("Written to {folder}, with {n} problem.",
                                                           "Written to {folder}, with {n} problems.",
                                                           config->problems.size(), {place}));
    return config->problems.empty() ? 0 : 1;
}

}  // namespace tilewise
