#include "solver/analysis/marking/groups.h"

#include <set>

#include "solver/analysis/marking/forms.h"
#include "solver/analysis/marking/letters.h"
#include "solver/support/text.h"

namespace tilewise::logs {

void keep_distinct(std::vector<LogReading>& readings) {
    constexpr std::size_t most_offered = 4;
    std::vector<LogReading> kept;
    std::set<int> taken;
    for (LogReading& reading : readings) {
        const auto steps = std::span(reading.steps).subspan(1);
        const auto shared = std::ranges::count_if(steps, [&](int step) { return taken.contains(step); });
        const bool is_scrap =
            !kept.empty() && !reading.ends_at_goal && 2 * reading.size() < kept.front().size();
        if (kept.size() == most_offered || is_scrap || 4 * shared > std::ssize(steps)) continue;
        if (&reading != &readings.back()) taken.insert(steps.begin(), steps.end());
        kept.push_back(std::move(reading));
    }
    readings = std::move(kept);
}

Marking::Group group_of(const Log& log, const LogReading& reading) {
    constexpr std::size_t longest_sample = 32;
    const int shown = reading.second();
    const std::string_view line = trimmed(log.line(log.sightings[shown].line));
    const std::string_view heading = trimmed(heading_of(log, shown));
    const bool is_labelled = std::ranges::any_of(log.before(shown), is_letter);
    const std::string_view whole = is_labelled || heading.empty() ? line : heading;
    std::string sample = fmt::format("{:.{}}", whole, longest_sample);
    if (sample.size() < whole.size()) sample += "…";
    std::ranges::replace(sample, '\t', ' ');
    return {log.sightings[reading.first()].line + 1, log.sightings[reading.last()].last_line + 1,
            reading.size(), printable(sample)};
}

}  // namespace tilewise::logs
