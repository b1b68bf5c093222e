#pragma once

#include <vector>

#include "solver/analysis/report.h"

namespace tilewise {

/// A report, and any board on its path. It keeps a few, so that none is far to replay.
class PathBoards {
public:
    explicit PathBoards(Report report);

    const Report& report() const { return report_; }
    Board after(int moves) const;

private:
    Report report_;
    std::vector<Board> kept_;
};

}  // namespace tilewise
