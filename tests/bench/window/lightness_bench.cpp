#include <chrono>
#include <thread>

#include <benchmark/benchmark.h>
#include <unistd.h>

#include "tests/support/desktop.h"

namespace tilewise {
namespace {

constexpr const char* probe = "LD_PRELOAD=" TILEWISE_PROGRAMS "/libframe-probe.so";

/// From starting the program to its first frame, with an empty cache. The graphics driver keeps its own.
void first_frame(benchmark::State& state, const std::vector<std::string>& command) {
    const Desktop desktop;
    const ScratchFolder shaders;
    while (state.KeepRunning()) {
        const ScratchFolder cache;
        std::vector<std::string> arguments{probe, "XDG_CACHE_HOME=" + cache.path().string(),
                                           "MESA_SHADER_CACHE_DIR=" + shaders.path().string()};
        arguments.insert(arguments.end(), command.begin(), command.end());
        const std::int64_t start = std::chrono::steady_clock::now().time_since_epoch().count();
        const Process program(desktop.on_display(arguments));
        eventually([&] { return !program.output_so_far().empty(); });
        state.SetIterationTime(static_cast<double>(std::stoll(program.output_so_far()) - start) / 1e9);
    }
}

double cpu_seconds(const Process& process) {
    clockid_t clock = 0;
    timespec time{};
    clock_getcpuclockid(process.id(), &clock);
    clock_gettime(clock, &time);
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

/// The real game, left alone.
void at_rest(benchmark::State& state, bool clock_runs, bool is_minimised) {
    constexpr int seconds = 10;
    Desktop desktop;
    desktop.launch({"--board", "8 6 7/2 5 4/3 0 1"}, {probe});
    if (clock_runs) desktop.press("Left");
    if (is_minimised) desktop.minimise();
    std::this_thread::sleep_for(std::chrono::seconds(3));
    const auto frames = [&] { return std::ranges::count(desktop.game().output_so_far(), '\n'); };
    const auto frames_before = frames();
    const double cpu_before = cpu_seconds(desktop.game());
    while (state.KeepRunning()) std::this_thread::sleep_for(std::chrono::seconds(seconds));
    state.counters["frames_a_second"] = static_cast<double>(frames() - frames_before) / seconds;
    state.counters["percent_of_a_core"] = 100 * (cpu_seconds(desktop.game()) - cpu_before) / seconds;
}

void per_start(benchmark::internal::Benchmark* starts) {
    starts->Unit(benchmark::kMillisecond)->UseManualTime()->Iterations(15);
}

BENCHMARK_CAPTURE(first_frame, bare, {TILEWISE_PROGRAMS "/bare-window"})->Apply(per_start);
BENCHMARK_CAPTURE(first_frame, game, {TILEWISE_PROGRAMS "/tilewise"})->Apply(per_start);
BENCHMARK_CAPTURE(first_frame, game_4x4, {TILEWISE_PROGRAMS "/tilewise", "--size=4x4"})->Apply(per_start);
BENCHMARK_CAPTURE(at_rest, still, false, false)->Unit(benchmark::kSecond)->Iterations(1);
BENCHMARK_CAPTURE(at_rest, clock_running, true, false)->Unit(benchmark::kSecond)->Iterations(1);
BENCHMARK_CAPTURE(at_rest, minimised, true, true)->Unit(benchmark::kSecond)->Iterations(1);

}  // namespace
}  // namespace tilewise
