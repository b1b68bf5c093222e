#include "solver/search/tile_guide.h"

#include <algorithm>
#include <array>

#include "solver/search/node_store.h"

namespace tilewise {
namespace {

constexpr int cell_bits = 9;

/// The blank's cell, then the steered tiles'.
using Places = std::array<int, 6>;

std::uint64_t pack(const Places& places) {
    std::uint64_t key = 0;
    for (std::size_t i = 0; i < places.size(); ++i)
        key |= static_cast<std::uint64_t>(places[i]) << cell_bits * i;
    return key;
}

Places unpack(std::uint64_t key) {
    Places places{};
    for (std::size_t i = 0; i < places.size(); ++i)
        places[i] = static_cast<int>((key >> cell_bits * i) % (1U << cell_bits));
    return places;
}

}  // namespace

TileGuide::TileGuide(Board board)
    : board_(std::move(board)), locked_(board_.size().cells()), neighbours_(neighbour_table(board_.size())) {
    const Size size = board_.size();
    for (int cell = 0; cell < size.cells(); ++cell) places_.emplace_back(size.row(cell), size.column(cell));
}

void TileGuide::play(const Moves& moves) {
    for (const Move move : moves) {
        board_.slide(move);
        append_or_cancel(moves_, move);
    }
}

int TileGuide::cell_of(Tile tile) const {
    return static_cast<int>(std::ranges::find(board_.tiles(), tile) - board_.tiles().begin());
}

bool TileGuide::is_at_hand(int blank, int cell, bool steering_one) const {
    const int rows = std::abs(places_[blank].first - places_[cell].first);
    const int columns = std::abs(places_[blank].second - places_[cell].second);
    return steering_one ? std::max(rows, columns) <= 1 : rows + columns <= 3;
}

void TileGuide::steer(const std::vector<Tile>& tiles, const Arrived& arrived) {
    Places start{board_.blank()};
    for (std::size_t i = 0; i < tiles.size(); ++i) start[i + 1] = cell_of(tiles[i]);
    const auto steered = [&](auto& places) { return std::span(places).subspan(1, tiles.size()); };

    // Breadth-first: the store's ids are the queue.
    NodeStore seen(1, std::pmr::get_default_resource());
    const auto visit = [&](const Places& places, const Node& node) {
        seen.insert(std::array{pack(places)}, node);
    };
    visit(start, Node{});
    for (NodeId id = 0; id < seen.size(); ++id) {
        const Places places = unpack(seen.key(id)[0]);
        if (arrived(steered(places))) return play(seen.path_to(id));
        const bool under_way = !std::ranges::equal(steered(places), steered(start));
        for (const Move move : all_moves) {
            Places next = places;
            const int blank = next[0] = neighbours_[places[0]][index_of(move)];
            if (blank == no_cell || locked_[blank]) continue;
            std::ranges::replace(steered(next), blank, places[0]);
            // Once a tile is under way the blank has no reason to leave it, which keeps 20×20 instant.
            const auto is_near = [&](int cell) { return is_at_hand(blank, cell, tiles.size() == 1); };
            if (under_way && std::ranges::none_of(steered(next), is_near)) continue;
            visit(next, Node{.parent = id, .move = move});
        }
    }
}

void TileGuide::bring(Tile tile, int cell) {
    steer({tile}, [cell](std::span<const int> cells) { return cells[0] == cell; });
}

}  // namespace tilewise
