#pragma once

#include <vector>

#include "solver/analysis/report.h"

namespace tilewise {

/// A report, and any board on its path. It keeps a few, so that none is far to replay.
class PathBoards {
public:
    explicit PathBoards(Report report) : report_(std::move(report)), kept_{report_.start} {
        for (int made = moves_between; made <= report_.result.length(); made += moves_between)
            kept_.push_back(kept_.back().after(moves_from(made - moves_between, moves_between)));
    }

    const Report& report() const { return report_; }
    Board after(int moves) const {
        const int since = moves % moves_between;
        return kept_[moves / moves_between].after(moves_from(moves - since, since));
    }

private:
    static constexpr int moves_between = 256;

    std::span<const Move> moves_from(int first, int count) const {
        return std::span(report_.result.moves).subspan(first, count);
    }

    Report report_;
    std::vector<Board> kept_;
};

}  // namespace tilewise
