#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "game/model/core/calendar.h"

namespace tilewise {

/// What a kiosk counts: visits, games begun, games that the visitor solved, and games finished for them.
enum class Tally { visit, game, solved, shown };
using Counter = std::function<void(Tally)>;

using DayCounts = std::map<Tally, std::uint64_t>;
/// By days since 1970.
using CountsByDay = std::map<int, DayCounts>;

/// All that is kept of one visit. Its time is known only to the hour.
struct VisitRecord {
    int day = 0;
    int hour = 0;
    int seconds = 0;  ///< from the first touch to the last
    std::string language;
    std::vector<std::string> pictures;  ///< of each game begun, by the name of its file; empty for numbers
    int alone = 0;
    int hinted = 0;
    int shown = 0;

    bool operator==(const VisitRecord&) const = default;
};

struct KioskHistory {
    CountsByDay days;
    /// The first release kept none.
    std::vector<VisitRecord> visits;
    /// What could not be read, each in a sentence.
    std::vector<std::string> gaps;

    DayCounts between(int first_day, int last_day) const;
};

/// One page, to be printed.
std::string report_page(const KioskHistory& history, const std::string& title);
/// A row for each day.
std::string report_table(const KioskHistory& history);

}  // namespace tilewise
