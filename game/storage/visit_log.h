#pragma once

#include <filesystem>
#include <memory>

#include "game/model/core/executor.h"
#include "game/model/kiosk/visit.h"

namespace tilewise {

/// A kiosk's counts, as a CSV file with a row for each day. Writing is done in the background.
class VisitLog {
public:
    static constexpr std::size_t most_days = 1000;

    VisitLog(Executor& executor, std::filesystem::path file);

    /// Counts that cannot be written are kept, and tried again with the next.
    void count(Tally tally, int day);

private:
    struct Ledger;

    Executor& executor_;
    std::shared_ptr<Ledger> ledger_;
};

}  // namespace tilewise
