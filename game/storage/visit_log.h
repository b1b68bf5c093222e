#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>

#include "game/model/core/calendar.h"
#include "game/model/core/executor.h"
#include "game/model/kiosk/history.h"

namespace tilewise {

/// A kiosk's counts, as a CSV file with a row for each day, and beside it a file of visits for each month.
/// Writing is done in the background. Counts wait in memory while the file cannot be read or written. If it
/// is not CSV, or still out of reach at the end, they go to NAME-continued.csv beside it. Standard error is
/// told of either.
class VisitLog {
public:
    static constexpr std::int64_t seconds_between_tries = 5;

    VisitLog(Executor& executor, const std::filesystem::path& file);
    VisitLog(const VisitLog&) = delete;
    VisitLog& operator=(const VisitLog&) = delete;
    /// Writes the counts that are waiting, and does not return before.
    ~VisitLog();

    void count(Tally tally, int day);
    void note(const VisitRecord& visit);
    /// Work for the background.
    std::function<KioskHistory()> reader() const;
    /// Tries the counts that are waiting again, now and then.
    void update(WallTime now);

private:
    class Writer;

    void write_in_background();

    Executor& executor_;
    std::shared_ptr<Writer> writer_;
    WallTime last_try_;
};

/// All that a log and the files beside it hold.
KioskHistory read_history(const std::filesystem::path& log);

}  // namespace tilewise
