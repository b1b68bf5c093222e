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
    /// The shortest solution found so far, proven or not.
    const std::optional<Moves>& best() const { return best_; }

    /// Does one round, which may raise the bound. Gives a solution once it has one of bound() moves.
    /// `on_progress` is called now and then, on this thread.
    std::optional<Moves> search(const Deadline& deadline, const std::function<void()>& on_progress);

private:
    void send_scout();
    void search_within(int most_moves, const Deadline& deadline, const std::function<void()>& on_progress);
    bool has_solution_of(int length) const { return best_ && std::ssize(*best_) == length; }
    Moves moves_along(const std::vector<int>& blanks) const;

    PatternSet set_;
    Board start_;
    int threads_;
    BatchExpander expander_;
    ProofNode root_;
    int bound_;
    std::optional<Moves> best_;
    Counts counts_;
    std::uint64_t largest_round_ = 0;  ///< in boards generated
};

}  // namespace tilewise
