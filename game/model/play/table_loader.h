#pragma once

#include <optional>

#include "game/model/core/job.h"
#include "solver/tables/pattern_set.h"

namespace tilewise {

/// Has the pattern tables of the goal in play loaded or built in the background.
class TableLoader {
public:
    explicit TableLoader(Executor& executor) : job_(executor) {}

    /// Work on the same tables carries on; work on others is dropped.
    void want(const Board& goal, TableSize size);

    /// Returns whether more tables have just come into memory.
    bool update();

    /// From 0 to 1 while tables are on their way.
    std::optional<double> progress() const;

    /// The size that is on its way, or was the last to be.
    TableSize size_in_hand() const { return in_hand_; }
    bool has_failed() const { return failed_; }

private:
    void start(TableSize size);

    Job<bool, double> job_;
    std::optional<Board> goal_;
    std::vector<PatternKey> wanted_;
    TableSize in_hand_ = TableSize::small;
    bool failed_ = false;
};

}  // namespace tilewise
