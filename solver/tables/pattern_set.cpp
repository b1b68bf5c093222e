#include "solver/tables/pattern_set.h"

#include <algorithm>
#include <bit>
#include <cassert>
#include <numeric>
#include <stdexcept>

#include "solver/puzzle/symmetry.h"
#include "solver/tables/table_store.h"

namespace tilewise {
namespace {

struct Turn {
    Size size;  ///< of the image
    PatternSet::CellMap cells{};
};

/// The ways to turn or flip a board that leave it no wider than high. Those that transpose come last.
std::vector<Turn> symmetries(Size size) {
    std::vector<Turn> all;
    for (int number = 0; number < Symmetry::count; ++number) {
        const Symmetry symmetry = Symmetry::numbered(number);
        Turn turn{symmetry.image(size)};
        for (int cell = 0; cell < size.cells(); ++cell)
            turn.cells[cell] = static_cast<std::uint8_t>(symmetry.image(size, cell));
        if (turn.size.width <= turn.size.height) all.push_back(turn);
    }
    return all;
}

Turn turn_for(const Board& goal) {
    return std::ranges::min(symmetries(goal.size()), {},
                            [&](const Turn& turn) { return turn.cells[goal.blank()]; });
}

/// A group leaves out at least two tiles, so that every pattern, even of an unsolvable board, can get home.
std::vector<int> group_sizes(int tiles, TableSize size) {
    if (tiles == 3) return {1, 1, 1};
    if (tiles == 15 && size == TableSize::small) return {7, 7, 1};
    return {tiles / 2, tiles - tiles / 2};
}

}  // namespace

std::vector<PatternKey> PatternSet::keys_for(const Board& goal, TableSize size) {
    assert(fits(goal.size()));
    const Turn turn = turn_for(goal);
    const int blank = turn.cells[goal.blank()];
    // Groups take cells in reading order. On 4×4, the bottom left corner does best as the group of one.
    std::vector<int> cells(turn.size.cells());
    std::iota(cells.begin(), cells.end(), 0);
    if (turn.size == Size{4, 4}) std::swap(cells[12], cells[15]);
    std::erase(cells, blank);
    std::vector<PatternKey> keys;
    auto cell = cells.begin();
    for (const int tiles : group_sizes(goal.size().cells() - 1, size)) {
        PatternKey& key = keys.emplace_back(PatternKey{turn.size, blank, 0});
        for (int i = 0; i < tiles; ++i, ++cell) key.homes |= static_cast<CellSet>(1U << *cell);
    }
    return keys;
}

std::optional<PatternSet> PatternSet::obtain(const Board& goal, const TableRequest& request) {
    const std::vector<PatternKey> keys = keys_for(goal, request.size);
    const auto work_of = [](const PatternKey& key) { return factorial(std::popcount(key.homes)); };
    double all_work = 0;
    for (const PatternKey& key : keys) all_work += work_of(key);

    const std::shared_ptr<TableStore>& store = request.store;
    if (!store) throw std::logic_error("pattern tables were asked for without a store");
    std::vector<std::shared_ptr<const PatternTable>> tables;
    double work_done = 0;
    for (const PatternKey& key : keys) {
        TableRequest part = request;
        if (request.on_progress)
            part.on_progress = [&](double done) {
                request.on_progress((work_done + done * work_of(key)) / all_work);
            };
        tables.push_back(store->obtain(key, part));
        if (!tables.back()) {
            if (request.size == TableSize::small || request.may_wait) return std::nullopt;
            return obtain(goal, {.size = TableSize::small, .may_wait = false, .store = store});
        }
        work_done += work_of(key);
    }
    return PatternSet(goal, std::move(tables));
}

PatternSet::PatternSet(const Board& goal, std::vector<std::shared_ptr<const PatternTable>> tables)
    : tables_(std::move(tables)), turn_(turn_for(goal).cells) {
    for (int cell = 0; cell < goal.size().cells(); ++cell) {
        home_of_tile_[goal[cell]] = turn_[cell];
        for (std::size_t group = 0; group < tables_.size(); ++group) {
            if ((tables_[group]->key().homes >> cell & 1) != 0)
                group_of_home_[cell] = static_cast<std::uint8_t>(group);
        }
    }
    const int blank = home_of(blank_tile);
    const std::vector<Turn> candidates = symmetries(size());
    for (std::size_t i = 1; i < candidates.size(); ++i) {
        if (candidates[i].cells[blank] == blank) mirror_ = candidates[i].cells;
    }
}

Nibbles PatternSet::homes_in(Cells cells) const {
    Nibbles homes = 0;
    for (std::size_t cell = 0; cell < cells.size(); ++cell)
        homes |= Nibbles{home_of_tile_[cells[cell]]} << 4 * turn_[cell];
    return homes;
}

}  // namespace tilewise
