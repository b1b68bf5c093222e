#include "solver/fast/learned_beam.h"

#include "solver/fast/beam_solver.h"

namespace tilewise {
namespace {

class LearnedBeam final : public Search {
public:
    explicit LearnedBeam(Problem problem) : problem_(std::move(problem)) {}

    bool step(const Deadline& deadline) override {
        // The driver then finds that the time is up.
        if (deadline.has_passed()) return true;
        const Size size = problem_.goal.size();
        const auto width = static_cast<std::size_t>(problem_.parameters.beam_width);
        const auto pace = [&](int /*depth*/, const Counts& /*so_far*/) {
            return deadline.has_passed() ? 0 : width;
        };
        solution_ = solve_by_beam(
            problem_.start, problem_.goal,
            {BeamGuide::by_weights(size, learned::trained_weights(size)), width, pace, problem_.memory},
            counts_);
        return !solution_;
    }

private:
    Problem problem_;
};

}  // namespace

std::unique_ptr<Search> learned_beam(const Problem& problem) {
    return std::make_unique<LearnedBeam>(problem);
}

}  // namespace tilewise
