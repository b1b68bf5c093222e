#include <algorithm>

#include <benchmark/benchmark.h>

#include "solver/puzzle/goal.h"
#include "solver/puzzle/scramble.h"
#include "solver/solve.h"

namespace tilewise {
namespace {

void breadth_first_over_all_3x3(benchmark::State& state) {
    const Board goal = standard_goal({3, 3});
    Board unsolvable = goal;
    unsolvable.swap_cells(0, 1);
    while (state.KeepRunning()) {
        SearchRun run(unsolvable, goal, {.strategy = find_strategy("bfs")});
        run.advance(UINT64_MAX);
        state.counters["boards"] = static_cast<double>(run.progress().counts.examined);
    }
}
BENCHMARK(breadth_first_over_all_3x3)->Unit(benchmark::kMillisecond);

/// The worst ratio as the search grows, which comes just after its hash table doubles.
void a_star_bytes_for_each_4x4_board(benchmark::State& state) {
    const Board goal = standard_goal({4, 4});
    Random random(1);
    const Board start = uniform_scramble(goal, random);
    double worst = 0;
    while (state.KeepRunning()) {
        SearchRun run(start, goal,
                      {.strategy = find_strategy("astar"),
                       .heuristic = find_heuristic("misplaced"),
                       .memory_limit_mb = 400});
        while (run.advance(1000)) {
            const auto boards = static_cast<double>(run.progress().counts.generated);
            if (boards > 100'000)
                worst = std::max(worst, static_cast<double>(run.progress().peak_bytes) / boards);
        }
    }
    state.counters["worst_bytes"] = worst;
}
BENCHMARK(a_star_bytes_for_each_4x4_board)->Unit(benchmark::kMillisecond)->Iterations(1);

}  // namespace
}  // namespace tilewise
