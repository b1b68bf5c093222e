#include "tests/bench/yardstick.h"

#include <algorithm>
#include <array>
#include <ctime>

#include <benchmark/benchmark.h>

#include "solver/heuristics/manhattan.h"
#include "solver/puzzle/goal.h"
#include "solver/reading/read.h"

namespace tilewise {
namespace {

/// Recursive, in place, with the change in distance read from a table: no tricks and no overhead.
class TextbookIdaStar {
public:
    TextbookIdaStar(const Board& start, const Board& goal)
        : start_(start), estimate_(Manhattan(goal).estimate(start.tiles())) {
        for (int cell = 0; cell < cells; ++cell) {
            tiles_[cell] = start[cell];
            for (int other = 0; other < cells; ++other) {
                steps_[goal[cell]][other] = goal.size().steps(cell, other);
                if (goal.size().steps(cell, other) == 1) beside_[cell].push_back(other);
            }
        }
    }

    int shortest() {
        int bound = estimate_;
        while (!within(bound, estimate_, start_.blank(), no_cell)) bound += 2;
        return bound;
    }

private:
    static constexpr int cells = 16;

    bool within(int moves_left, int estimate, int blank, int came_from) {
        if (estimate == 0) return true;
        for (const int from : beside_[blank]) {
            if (from == came_from) continue;
            const int tile = tiles_[from];
            const int after = estimate - steps_[tile][from] + steps_[tile][blank];
            if (after > moves_left - 1) continue;
            tiles_[blank] = tile;
            if (within(moves_left - 1, after, from, blank)) return true;
            tiles_[from] = tile;
        }
        return false;
    }

    Board start_;
    int estimate_;
    std::array<int, cells> tiles_{};
    std::array<std::array<int, cells>, cells> steps_{};
    std::array<std::vector<int>, cells> beside_;
};

double measure() {
    // From Korf, Artificial Intelligence 27 (1985).
    TextbookIdaStar search(*read_board("5 12 10 7/15 11 14 0/8 2 1 13/3 4 9 6"), blank_first_goal({4, 4}));
    const std::clock_t before = std::clock();
    benchmark::DoNotOptimize(search.shortest());
    return static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC;
}

void yardstick(benchmark::State& state) {
    while (state.KeepRunning()) state.SetIterationTime(yardstick_seconds());
}
BENCHMARK(yardstick)->UseManualTime()->Iterations(1)->Unit(benchmark::kMillisecond);

}  // namespace

double yardstick_seconds() {
    static const double seconds = std::min({measure(), measure(), measure()});
    return seconds;
}

}  // namespace tilewise
