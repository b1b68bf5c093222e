#include <algorithm>
#include <filesystem>
#include <fstream>

#include <benchmark/benchmark.h>
#include <malloc.h>

#include "solver/puzzle/notation.h"
#include "solver/puzzle/scramble.h"
#include "solver/reading/read.h"

namespace tilewise {
namespace {

/// Flat lists are the slowest one-line form, since each might be the first row of a wide grid.
void read_one_line_boards(benchmark::State& state) {
    const auto file = std::filesystem::temp_directory_path() / fmt::format("tilewise-bench-{}", fresh_seed());
    Random random(1);
    std::ofstream output(file);
    for (std::int64_t written = 0; written < state.range(); ++written) {
        std::string line = to_text(uniform_scramble(standard_goal({4, 4}), random));
        std::ranges::replace(line, '/', ' ');
        output << line << '\n';
    }
    output.close();
    std::size_t most_in_use = 0;
    const std::size_t in_use_before = mallinfo2().uordblks;
    while (state.KeepRunning()) {
        Source source = Source::file(file).value();
        BoardReader reader(source.stream());
        for (int count = 0; reader.next(); ++count) {
            if (count % 1000 == 0) most_in_use = std::max(most_in_use, mallinfo2().uordblks);
        }
    }
    state.counters["heap_kB"] = static_cast<double>(most_in_use - in_use_before) / 1000;
    std::filesystem::remove(file);
}
BENCHMARK(read_one_line_boards)->Arg(100'000)->Arg(1'000'000)->Unit(benchmark::kMillisecond)->Iterations(1);

}  // namespace
}  // namespace tilewise
