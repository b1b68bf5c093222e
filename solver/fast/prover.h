#pragma once

#include <functional>
#include <optional>

#include "solver/fast/batch_expander.h"

namespace tilewise {

/// IDA* over pattern databases, for boards of up to 16 cells, one bound at a time.
class Prover {
public:
    Prover(PatternSet set, Board start, int threads);
    Prover(const Prover&) = delete;
    Prover& operator=(const Prover&) = delete;

    /// No solution is shorter than this.
    int bound() const { return bound_; }
    Counts counts() const { return counts_; }

    /// Looks for a solution of bound() moves, and raises the bound if it proves that there is none.
    /// `on_progress` is called now and then, on this thread.
    std::optional<Moves> search(const Deadline& deadline, const std::function<void()>& on_progress);

private:
    Moves moves_along(const std::vector<int>& blanks) const;

    PatternSet set_;
    Board start_;
    int threads_;
    BatchExpander expander_;
    ProofNode root_;
    int bound_;
    Counts counts_;
    std::uint64_t last_round_boards_ = 0;
};

}  // namespace tilewise
