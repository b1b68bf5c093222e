#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "game/model/core/calendar.h"
#include "game/model/kiosk/config.h"

namespace tilewise {

/// All that is kept of one visit. Its time is known only to the hour.
struct VisitRecord {
    std::int64_t id = 0;  ///< at random, since kiosks may share a store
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

struct VisitCounts {
    std::uint64_t visits = 0;
    std::uint64_t games = 0;
    std::uint64_t solved = 0;  ///< by the visitor
    std::uint64_t hinted = 0;  ///< of those
    std::uint64_t shown = 0;

    VisitCounts& operator+=(const VisitCounts& more);
    bool operator==(const VisitCounts&) const = default;
};

struct KioskHistory {
    /// By days since 1970. Old logs have days whose visits are not known one by one.
    std::map<int, VisitCounts> days;
    std::vector<VisitRecord> visits;
    /// What could not be read, each in a sentence.
    std::vector<std::string> gaps;

    void add(const VisitRecord& visit);
    VisitCounts between(int first_day, int last_day) const;
};

/// That page as far as its heading.
std::string report_head(const std::string& title, const Language& language);
/// One page, to be printed. A language or a picture that the exhibit lacks goes by its code or its file.
std::string report_page(const KioskHistory& history, const KioskConfig& config);
/// A row for each day.
std::string report_table(const KioskHistory& history);

/// What guards the staff screen on one device.
struct StaffLock {
    std::optional<std::string> pin;  ///< that was set at the screen; empty if none was, nothing if unknown
    std::int64_t wrong_at = 0;       ///< the last wrong try, in seconds since 1970
    int wait = 0;                    ///< the seconds that it cost

    bool operator==(const StaffLock&) const = default;
};

/// Where a kiosk keeps things. This one forgets its visits.
class KioskStore {
public:
    virtual ~KioskStore() = default;

    /// In place of any earlier state of that visit. It never waits.
    virtual void note(const VisitRecord& /*visit*/) {}

    /// These wait for the disk.
    virtual KioskHistory read_history() { return {}; }
    /// No other kiosk comes between the reading and the writing.
    virtual Expected<void> change_lock(const std::function<void(StaffLock&)>& change) {
        change(lock_);
        return {};
    }

private:
    StaffLock lock_{.pin = ""};
};

}  // namespace tilewise
