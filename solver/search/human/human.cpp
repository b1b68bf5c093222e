#include "solver/search/human/human.h"

#include "solver/search/human/stage.h"

namespace tilewise {
namespace {

class HumanSearch final : public Search {
public:
    HumanSearch(Board start, Board goal) : walk_{std::move(start)}, goal_(std::move(goal)) {}

    bool step(const Deadline& /*deadline*/) override {
        const std::optional<Stage> stage = next_stage(walk_.board, goal_);
        if (stage) walk_.play(stage->moves);
        if (walk_.board == goal_) solution_ = walk_.moves;
        return stage && !solution_;
    }

private:
    Walk walk_;
    Board goal_;
};

}  // namespace

std::unique_ptr<Search> human_method(const Problem& problem) {
    return std::make_unique<HumanSearch>(problem.start, problem.goal);
}

Moves solve_like_a_human(const Board& start, const Board& goal) {
    HumanSearch search(start, goal);
    while (search.step({})) {
    }
    return *search.solution();
}

}  // namespace tilewise
