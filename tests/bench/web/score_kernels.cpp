// For each kind of instructions: whether the learned score gives the true integers, and how many million
// children of 7×7 boards it rates in a second.

#include <chrono>

#include <fmt/core.h>

#include "tests/support/score_digest.h"

namespace tilewise {
namespace {

double millions_a_second(learned::Instructions instructions) {
    struct Parent {
        std::vector<Tile> homes;
        int blank;
        std::vector<BeamStep> steps;
    };
    const learned::Shape shape{{7, 7}, 48};
    learned::LearnedScore score(shape, learned::trained_weights(shape.size), instructions);
    std::vector<Parent> parents;
    Random random(1);
    walk_with_score(score, shape, 4000, random,
                    [&](const std::vector<Tile>& homes, Move last, std::int64_t, const auto&) {
                        const auto blank =
                            static_cast<int>(std::ranges::find(homes, shape.goal_blank) - homes.begin());
                        Parent& parent = parents.emplace_back(Parent{homes, blank});
                        parent.steps = onward_steps(shape.size, blank, index_of(last));
                    });
    double best = 0;
    for (int round = 0; round < 100; ++round) {
        const auto start = std::chrono::steady_clock::now();
        std::array<std::int32_t, 4> changes{};
        double children = 0;
        for (const Parent& parent : parents) {
            score.rate(parent.homes.data(), parent.blank, 0, parent.steps, changes.data());
            children += static_cast<double>(parent.steps.size());
        }
        best = std::max(
            best,
            children /
                std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start).count());
    }
    return best;
}

std::string measure(learned::Instructions instructions) {
    return fmt::format(R"({{"isTrue": {}, "millions": {:.2f}}})",
                       learned_score_digest(instructions) == true_score_digest,
                       millions_a_second(instructions));
}

}  // namespace
}  // namespace tilewise

int main() try {
    using namespace tilewise;
    fmt::print("{{\"plain\": {}, \"vector\": {}}}\n", measure(learned::Instructions::plain),
               measure(learned::fastest_instructions()));
    return 0;
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
