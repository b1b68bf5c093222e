#include "solver/search/automatic.h"

#include "solver/heuristics/linear_conflict.h"
#include "solver/search/deepening.h"
#include "solver/search/human.h"
#include "solver/tables/distance_table.h"

namespace tilewise {
namespace {

class AutomaticSearch final : public Search {
public:
    explicit AutomaticSearch(Problem problem) : problem_(std::move(problem)) {
        if (DistanceTable::fits(problem_.goal.size())) {
            solution_ = DistanceTable(problem_.goal).shortest_path(problem_.start);
            prove_at_least(static_cast<int>(solution_->size()));
            return;
        }
        solution_ = solve_like_a_human(problem_.start, problem_.goal);
        problem_.heuristic = std::make_shared<LinearConflict>(problem_.goal);
        proof_ = iterative_deepening(problem_);
    }

    bool step(const Deadline& deadline) override {
        if (!proof_) return false;
        const bool more = proof_->step(deadline);
        counts_ = proof_->counts();
        prove_at_least(proof_->lower_bound());
        if (!more) solution_ = proof_->solution();
        return more;
    }

private:
    Problem problem_;
    std::unique_ptr<Search> proof_;
};

}  // namespace

std::unique_ptr<Search> automatic(const Problem& problem) {
    return std::make_unique<AutomaticSearch>(problem);
}

}  // namespace tilewise
