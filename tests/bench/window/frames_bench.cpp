#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <thread>

#include <benchmark/benchmark.h>

#include "game/app/app.h"
#include "solver/puzzle/scramble.h"
#include "tests/window/player.h"

namespace tilewise {
namespace {

Board shuffled(Size size) {
    Random random(1);
    return uniform_scramble(standard_goal(size), random);
}

/// Times build_frame(), which is all of a frame but SDL's drawing, with a change before each.
void time_frames(benchmark::State& state, Player& player, const std::function<void()>& change) {
    std::vector<double> times;
    while (state.KeepRunning()) {
        change();
        const auto before = std::chrono::steady_clock::now();
        player.build_frame();
        times.push_back(std::chrono::duration<double>(std::chrono::steady_clock::now() - before).count());
        state.SetIterationTime(times.back());
        std::this_thread::sleep_for(std::chrono::milliseconds(8));
    }
    std::ranges::sort(times);
    state.counters["p99_ms"] = times[times.size() * 99 / 100] * 1e3;
}

/// A tree of a million nodes: following the search step by step, or all in view while leaping about in it.
void lab_frame(benchmark::State& state, std::string_view strategy, bool leaps) {
    Player player(shuffled({4, 4}));
    TestSession& session = player.session;
    const Lab& lab = session.lab();
    session.apply(
        command::StudyPuzzle{session.play().game().puzzle(), {.strategy = find_strategy(strategy)}});
    while (lab.moment() == nullptr) player.build_frame();
    const Step last = lab.trace()->last_step();
    session.apply(command::lab::GoTo{last - 1000});
    while (lab.layout().size() < lab.moment()->node_count()) player.build_frame();
    for (int notch = 0; notch < (leaps ? 60 : 0); ++notch) {
        player.point({400, 400});
        player.send({.wheel = {.type = SDL_MOUSEWHEEL, .preciseY = -1}});
    }
    Random random(1);
    time_frames(state, player, [&] {
        if (leaps) {
            session.apply(
                command::lab::GoTo{last - static_cast<Step>(random.below(static_cast<int>(last / 2)))});
        } else {
            session.apply(command::lab::StepBy{1});
        }
    });
    state.counters["nodes"] = lab.trace()->nodes_at(last);
}

void play_frame(benchmark::State& state, int side) {
    Player player(shuffled({side, side}));
    const Play& play = player.session.play();
    player.session.apply(command::SetHelp{HelpLevel::everything});
    do {
        player.build_frame();
    } while (play.tables().progress() || play.analysis().estimators().empty());
    Random random(1);
    time_frames(state, player, [&] {
        player.session.apply(command::Slide{random.pick(play.game().board().legal_moves())});
    });
}

void per_frame(benchmark::internal::Benchmark* frames) {
    frames->Unit(benchmark::kMillisecond)->UseManualTime()->Iterations(300);
}

BENCHMARK_CAPTURE(lab_frame, bfs_near, "bfs", false)->Apply(per_frame);
BENCHMARK_CAPTURE(lab_frame, bfs_far, "bfs", true)->Apply(per_frame);
BENCHMARK_CAPTURE(lab_frame, dfs_near, "dfs", false)->Apply(per_frame);
BENCHMARK_CAPTURE(lab_frame, dfs_far, "dfs", true)->Apply(per_frame);
BENCHMARK_CAPTURE(lab_frame, astar_near, "astar", false)->Apply(per_frame);
BENCHMARK_CAPTURE(lab_frame, astar_far, "astar", true)->Apply(per_frame);
BENCHMARK_CAPTURE(play_frame, 4x4, 4)->Apply(per_frame);
BENCHMARK_CAPTURE(play_frame, 20x20, 20)->Apply(per_frame);

}  // namespace
}  // namespace tilewise
