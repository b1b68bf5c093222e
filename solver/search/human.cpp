#include "solver/search/human.h"

#include <algorithm>
#include <span>

namespace tilewise {
namespace {

/// Brings home together the tiles that belong in these cells.
void settle(TileGuide& guide, const Board& goal, const std::vector<int>& homes) {
    std::vector<Tile> tiles;
    tiles.reserve(homes.size());
    for (const int home : homes) tiles.push_back(goal[home]);
    guide.steer(tiles, [&](std::span<const int> cells) { return std::ranges::equal(cells, homes); });
    for (const int home : homes) guide.lock(home);
}

/// The last tile of a line cannot enter alone, so the last two gather at the corner and turn in together.
void settle_last_two(TileGuide& guide, const Board& goal, int before_corner, int corner) {
    const auto is_near = [&](int cell) { return goal.size().steps(cell, corner) <= 2; };
    const Tile first = goal[before_corner];
    const Tile second = goal[corner];
    if (!is_near(guide.cell_of(first))) guide.bring(first, corner);
    if (!is_near(guide.cell_of(second))) {
        guide.bring(first, corner);
        guide.lock(corner);
        guide.steer({second}, [&](std::span<const int> cells) { return is_near(cells[0]); });
        guide.unlock(corner);
    }
    settle(guide, goal, {before_corner, corner});
}

class HumanSearch final : public Search {
public:
    HumanSearch(const Board& start, Board goal)
        : goal_(std::move(goal)), guide_(start), region_{.size = start.size()} {}

    bool step(const Deadline& /*deadline*/) override {
        if (region_.size != Size{2, 2}) {
            region_ = solve_next_edge(guide_, goal_, region_);
            return true;
        }
        solve_last_block(guide_, goal_, region_);
        if (guide_.board() == goal_) solution_ = guide_.moves();
        return false;
    }

private:
    Board goal_;
    TileGuide guide_;
    Region region_;
};

}  // namespace

Region solve_next_edge(TileGuide& guide, const Board& goal, const Region& region) {
    const Move edge = region.next_edge(goal);
    const std::vector<int> line = region.edge_cells(goal.size(), edge);
    for (std::size_t i = 0; i + 2 < line.size(); ++i) settle(guide, goal, {line[i]});
    settle_last_two(guide, goal, line[line.size() - 2], line.back());
    return region.without(edge);
}

void solve_last_block(TileGuide& guide, const Board& goal, const Region& region) {
    std::vector<int> homes(region.size.cells());
    for (int cell = 0; cell < region.size.cells(); ++cell) homes[cell] = region.outer_cell(goal.size(), cell);
    std::erase(homes, goal.blank());
    settle(guide, goal, homes);
}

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
