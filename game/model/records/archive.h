#pragma once

#include <optional>
#include <vector>

#include "game/model/records/record.h"
#include "solver/support/expected.h"

namespace tilewise {

/// Where finished games are read from, the oldest first.
class Archive {
public:
    virtual ~Archive() = default;

    /// The records, or why they cannot be read yet, whenever that is news. It never waits.
    virtual std::optional<Expected<std::vector<Record>>> take_records() = 0;
    /// One game, or all of them. It waits for the disk, and any thread may call it.
    virtual Expected<std::vector<FinishedGame>> read_games(std::optional<std::int64_t> id) = 0;
};

}  // namespace tilewise
