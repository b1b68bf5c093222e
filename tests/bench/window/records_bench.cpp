#include <benchmark/benchmark.h>

#include "game/model/records/standings.h"
#include "game/storage/disk_store.h"
#include "game/storage/save_reader.h"
#include "tests/support/process.h"

namespace tilewise {
namespace {

const std::filesystem::path& folder_of_many_games() {
    static const ScratchFolder folder;
    if (!std::filesystem::is_empty(folder.path())) return folder.path();
    Changes saved;
    for (int game = 0; game < 100'000; ++game) {
        const Record record{
            .id = game, .size = {4, 4}, .level = Level::hard, .moves_made = 120, .seconds = 20.0 + game % 37};
        saved.finished.push_back({record, daily_puzzle(game), Moves(120, Move::up)});
        saved.seen.push_back(scatter(game));
    }
    DiskStore(folder.path()).save(saved);
    return folder.path();
}

std::vector<Record> read_many_records() {
    return SaveReader(folder_of_many_games() / "tilewise.db", Connection::Access::existing, {})
        .read_records();
}

/// What a launch waits for.
void records_launch(benchmark::State& state) {
    const std::filesystem::path& folder = folder_of_many_games();
    while (state.KeepRunning()) benchmark::DoNotOptimize(DiskStore(folder).take_found());
}

/// What a launch then reads in the background.
void records_read(benchmark::State& state) {
    const std::filesystem::path file = folder_of_many_games() / "tilewise.db";
    while (state.KeepRunning()) {
        SaveReader reader(file, Connection::Access::existing, {});
        benchmark::DoNotOptimize(reader.read_records());
        reader.check();
    }
}

/// What opening the Records screen costs.
void records_open(benchmark::State& state) {
    const std::vector<Record> records = read_many_records();
    while (state.KeepRunning()) benchmark::DoNotOptimize(Standings(records, {{4, 4}}));
}

BENCHMARK(records_launch)->Unit(benchmark::kMillisecond);
BENCHMARK(records_read)->Unit(benchmark::kMillisecond);
BENCHMARK(records_open)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace tilewise
