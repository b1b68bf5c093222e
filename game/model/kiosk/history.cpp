#include "game/model/kiosk/history.h"

#include <algorithm>
#include <cassert>
#include <set>

#include <fmt/format.h>

#include "game/model/language/language_choice.h"
#include "solver/support/sheet.h"
#include "solver/support/words.h"

namespace tilewise {
namespace {

using Bars = std::vector<std::pair<std::string, std::uint64_t>>;

constexpr int hours_of_a_day = 24;

constexpr std::string_view report_style = R"(<style>
@page { margin: 12mm }
body { font: 12px system-ui, sans-serif; color: #1d202b; max-width: 186mm; margin: auto }
h1 { margin: 0 } h2 { font-size: 14px; margin: 16px 0 6px } p { color: #4d5873; margin: 4px 0 }
.pair { display: grid; grid-template-columns: 1fr 1fr; gap: 0 28px }
.figures { display: flex; gap: 36px; margin-top: 12px } .figures b { display: block; font-size: 24px }
table { width: 100%; border-collapse: collapse; table-layout: fixed } td { padding: 1px 4px 1px 0; overflow-wrap: anywhere }
td:last-child { width: 52px; text-align: right } rect { fill: #1f58bd } text { font-size: 9px; text-anchor: middle }
</style>)";

std::uint64_t greatest_of(const Bars& bars) {
    std::uint64_t greatest = 1;
    for (const auto& [name, count] : bars) greatest = std::max(greatest, count);
    return greatest;
}

std::string column_chart(std::string_view title, const Bars& bars) {
    constexpr double width = 700;
    constexpr double height = 90;
    constexpr std::size_t most_counts = 32;
    constexpr std::size_t letters_across = 110;
    if (bars.empty()) return "";
    const double pitch = width / static_cast<double>(std::max<std::size_t>(bars.size(), hours_of_a_day));
    const std::size_t between_names =
        1 + static_cast<std::size_t>(width / pitch) * (bars.front().first.size() + 1) / letters_across;
    std::string chart =
        fmt::format("<h2>{}</h2><svg role=\"img\" aria-label=\"{}\" viewBox=\"-12 -14 {} {}\">",
                    as_markup(title), as_markup(title), width + 24, height + 28);
    for (std::size_t at = 0; at < bars.size(); ++at) {
        const auto& [name, count] = bars[at];
        const double middle = pitch * (static_cast<double>(at) + 0.5);
        const double rise = height * static_cast<double>(count) / static_cast<double>(greatest_of(bars));
        chart += fmt::format(R"(<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}"/>)",
                             middle - 0.4 * pitch, height - rise, 0.8 * pitch, rise);
        if (count > 0 && (bars.size() <= most_counts || count == greatest_of(bars)))
            chart +=
                fmt::format(R"(<text x="{:.1f}" y="{:.1f}">{}</text>)", middle, height - rise - 3, count);
        if (at % between_names == 0)
            chart +=
                fmt::format(R"(<text x="{:.1f}" y="{}">{}</text>)", middle, height + 12, as_markup(name));
    }
    return chart + "</svg>\n";
}

std::string bar_chart(std::string_view title, const Bars& bars) {
    std::string chart = fmt::format("<div><h2>{}</h2><table>", as_markup(title));
    for (const auto& [name, count] : bars) {
        chart += fmt::format(
            R"(<tr><td>{}</td><td><svg width="100%" height="10"><rect width="{}%" height="10"/></svg></td><td>{}</td></tr>)",
            as_markup(name), 100 * count / greatest_of(bars), with_commas(count));
    }
    return chart + "</table></div>\n";
}

/// The commonest first, and the rest together.
Bars commonest(Bars bars) {
    constexpr std::size_t most_bars = 10;
    std::ranges::stable_sort(bars, std::greater(), &Bars::value_type::second);
    for (; bars.size() > most_bars; bars.pop_back())
        bars[bars.size() - 2] = {tr_in("the rest of a chart's bars", "Others"),
                                 bars[bars.size() - 2].second + bars.back().second};
    return bars;
}

Bars visits_by_day(const KioskHistory& history) {
    constexpr int most_days = 92;
    assert(!history.days.empty());
    const int last = history.days.rbegin()->first;
    Bars bars;
    for (int day = std::max(history.days.begin()->first, last + 1 - most_days); day <= last; ++day)
        bars.emplace_back(worded_day_and_month(day), history.between(day, day).visits);
    return bars;
}

Bars visits_by_hour(const KioskHistory& history) {
    Bars bars;
    for (int hour = 0; hour < hours_of_a_day; ++hour)
        bars.emplace_back(std::to_string(hour), std::ranges::count(history.visits, hour, &VisitRecord::hour));
    return bars;
}

Bars visits_by_length(const KioskHistory& history) {
    constexpr std::array limits{30, 60, 120, 300};
    Bars bars{{tr("Under 30 s"), 0},
              {tr("30 s to 1 min"), 0},
              {tr("1 to 2 min"), 0},
              {tr("2 to 5 min"), 0},
              {tr_in("a visit's length", "Longer"), 0}};
    for (const VisitRecord& visit : history.visits)
        ++bars[std::ranges::upper_bound(limits, visit.seconds) - limits.begin()].second;
    return bars;
}

Bars games_by_ending(const KioskHistory& history, VisitCounts totals) {
    std::uint64_t alone = 0;
    for (const VisitRecord& visit : history.visits) alone += visit.alone;
    Bars bars{{tr("Solved alone"), alone},
              {tr("Solved with hints"), totals.hinted},
              {tr_in("games that the computer solved", "Shown"), totals.shown}};
    if (totals.solved > alone + totals.hinted)
        bars.emplace_back(tr("Solved; hints not recorded"), totals.solved - alone - totals.hinted);
    bars.emplace_back(tr("Unfinished"), totals.games - std::min(totals.games, totals.solved + totals.shown));
    return bars;
}

/// One of ours is named in the report's language. Any other names itself.
std::string language_name(const std::string& code, std::span<const Phrasebook> languages) {
    if (const Language* const own = find_language(code); own != nullptr && own->code == code)
        return translated_name(*own);
    const auto found = std::ranges::find(languages, code, &Phrasebook::id);
    return found != languages.end() ? found->name() : code;
}

std::string paragraph_of(const std::string& text) {
    return "<p>" + as_markup(text) + "</p>\n";
}

// Translators: in a list of pictures, the games whose tiles had only numbers.
constexpr Phrase no_picture = phrase_in("in place of a picture", "numbers");

/// The title in its caption, if it has one. A visit knows it only by the name of its file.
std::string picture_name(const std::string& stem, const KioskConfig& config) {
    if (stem.empty()) return std::string(no_picture);
    for (const auto& [picture, parts] : config.captions) {
        if (std::filesystem::path(picture).stem().string() != stem) continue;
        if (std::string title = config.caption(picture, "title", config.words()); !title.empty())
            return title;
    }
    return stem;
}

}  // namespace

VisitCounts& VisitCounts::operator+=(const VisitCounts& more) {
    for (const auto part : {&VisitCounts::visits, &VisitCounts::games, &VisitCounts::solved,
                            &VisitCounts::hinted, &VisitCounts::shown})
        this->*part += more.*part;
    return *this;
}

void KioskHistory::add(const VisitRecord& visit) {
    visits.push_back(visit);
    VisitCounts& day = days[visit.day];
    ++day.visits;
    day.games += visit.pictures.size();
    day.solved += visit.alone + visit.hinted;
    day.hinted += visit.hinted;
    day.shown += visit.shown;
}

VisitCounts KioskHistory::between(int first_day, int last_day) const {
    VisitCounts sums;
    for (auto day = days.lower_bound(first_day); day != days.end() && day->first <= last_day; ++day)
        sums += day->second;
    return sums;
}

std::string report_head(const std::string& title, const Language& language) {
    return fmt::format(
        "<!doctype html>\n<html lang=\"{2}\"{3}><meta "
        "charset=\"utf-8\"><title>{0}</title>{1}\n<h1>{0}</h1>\n",
        as_markup(title), report_style, as_markup(language.code),
        language.is_right_to_left ? " dir=\"rtl\"" : "");
}

std::string report_page(const KioskHistory& history, const KioskConfig& config) {
    std::string page = report_head(config.title_in(config.words()), language_in_use());
    for (const std::string& gap : history.gaps) page += paragraph_of(gap);
    if (history.days.empty()) return page + paragraph_of(tr("There have been no visits yet."));

    const int first = history.days.begin()->first;
    const int last = history.days.rbegin()->first;
    const VisitCounts totals = history.between(first, last);
    std::map<std::string, std::uint64_t> spoken;
    std::map<std::string, std::uint64_t> pictures;
    for (const VisitRecord& visit : history.visits) {
        ++spoken[language_name(visit.language, config.languages)];
        for (const std::string& picture : visit.pictures) ++pictures[picture];
    }
    Bars games_by_picture;
    for (const auto& [picture, count] : pictures)
        games_by_picture.emplace_back(picture_name(picture, config), count);
    // Translators: {first} and {last} are dates.
    page +=
        paragraph_of(tr("{first} to {last}.", {{"first", worded_date(first)}, {"last", worded_date(last)}}));
    // The oldest logs have only each day's counts.
    if (history.visits.size() < static_cast<std::size_t>(totals.visits))
        page += paragraph_of(tr_count("Hours, lengths, languages and pictures are known of {n} visit.",
                                      "Hours, lengths, languages and pictures are known of {n} visits.",
                                      history.visits.size()));
    page += "<div class=\"figures\">";
    const Bars figures{// Translators: under a large number, which is the count.
                       {tr_count("visit", "visits", totals.visits), totals.visits},
                       // Translators: under a large number, which is the count.
                       {tr_count("game begun", "games begun", totals.games), totals.games},
                       {tr_in("under a number of games", "solved"), totals.solved},
                       // Translators: the computer solved them for the visitor.
                       {tr_in("under a number of games", "shown"), totals.shown}};
    for (const auto& [name, count] : figures)
        page += fmt::format("<div><b>{}</b>{}</div>", with_commas(count), as_markup(name));
    return page + "</div>\n" +
           column_chart(tr("Visits by day, in the last three months"), visits_by_day(history)) +
           column_chart(tr("Visits by hour"), visits_by_hour(history)) + "<div class=\"pair\">" +
           bar_chart(tr("How long they stayed"), visits_by_length(history)) +
           bar_chart(tr("How games ended"), games_by_ending(history, totals)) +
           bar_chart(tr("Visits by language"), commonest(Bars(spoken.begin(), spoken.end()))) +
           bar_chart(tr("Games by picture"), commonest(games_by_picture)) + "</div>\n";
}

std::string report_table(const KioskHistory& history) {
    std::map<int, std::map<std::string, std::uint64_t>> details;
    std::vector<std::string> columns{"alone", "with hints", "timed visits", "seconds"};
    std::set<std::string> others;
    for (const VisitRecord& visit : history.visits) {
        auto& day = details[visit.day];
        day["alone"] += visit.alone;
        day["with hints"] += visit.hinted;
        ++day["timed visits"];
        day["seconds"] += visit.seconds;
        std::vector<std::string> names{fmt::format("hour {:02}", visit.hour), "language " + visit.language};
        for (const std::string& picture : visit.pictures)
            names.push_back(fmt::format("picture {}", picture.empty() ? no_picture.english() : picture));
        for (const std::string& name : names) ++day[*others.insert(name).first];
    }
    columns.insert(columns.end(), others.begin(), others.end());

    Sheet sheet{{"date", "visits", "games", "solved", "shown"}};
    sheet.headings.insert(sheet.headings.end(), columns.begin(), columns.end());
    for (const auto& [day, counts] : history.days) {
        std::vector<Sheet::Cell>& cells = sheet.rows.emplace_back(1, Sheet::Cell{date_text(day)});
        for (const std::uint64_t count : {counts.visits, counts.games, counts.solved, counts.shown})
            cells.push_back(count_cell(count));
        for (const std::string& column : columns)
            cells.push_back(details.contains(day) ? count_cell(details[day][column]) : Sheet::Cell());
    }
    return as_csv_file(to_csv(sheet));
}

}  // namespace tilewise
