#include "game/model/records/standings.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace tilewise {
namespace {

template <typename Number>
void keep_least(std::optional<Number>& least, Number value) {
    least = std::min(least.value_or(value), value);
}

Average average_of(std::span<const double> times, std::size_t count) {
    Average average;
    for (std::size_t first = 0; first + count <= times.size(); ++first) {
        const std::span<const double> run = times.subspan(first, count);
        double sum = 0;
        double best = run[0];
        double worst = run[0];
        for (const double time : run) {
            sum += time;
            best = std::min(best, time);
            worst = std::max(worst, time);
        }
        keep_least(average.best,
                   average.latest.emplace((sum - best - worst) / static_cast<double>(count - 2)));
    }
    return average;
}

}  // namespace

Standings::Standings(std::span<const Record> records, Category of) : category(of) {
    std::vector<double> times;
    double excess = 0;
    int proven = 0;
    for (int place = 0; place < std::ssize(records); ++place) {
        const Record& record = records[place];
        if (Category::of(record) != category) continue;
        games.push_back(place);
        keep_least(fewest_moves, record.moves_made);
        if (record.has_fair_time()) keep_least(best_seconds, times.emplace_back(record.seconds));
        excess += record.excess().value_or(0);
        if (record.excess()) ++proven;
    }
    if (proven > 0) mean_excess = excess / proven;
    of_5 = average_of(times, 5);
    of_12 = average_of(times, 12);
}

Streak::Streak(std::span<const Record> records, int today) {
    std::set<int> solved;
    for (const Record& record : records) {
        if (record.daily && !record.help.auto_solve) solved.insert(*record.daily);
    }
    has_today = solved.contains(today);
    for (int day = has_today ? today : today - 1; solved.contains(day); --day) ++days;
}

}  // namespace tilewise
