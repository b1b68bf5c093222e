#pragma once

#include <algorithm>
#include <cassert>
#include <climits>
#include <functional>
#include <optional>
#include <vector>

#include "solver/puzzle/board.h"
#include "solver/search/node_store.h"
#include "solver/support/system/turns.h"

namespace tilewise {

/// Steers a few tiles about a board as a person does: minding only them, and disturbing no locked cell.
/// The board must outlive it.
class TileGuide {
public:
    /// A test of the blank's cell, and of the steered tiles' in the order that they were given.
    using Arrived = std::function<bool(int blank, std::span<const int> cells)>;

    TileGuide(const Board& board, std::vector<bool> locked) : board_(board), locked_(std::move(locked)) {}

    /// The fewest moves that bring up to three tiles to where `arrived` holds, if so many or fewer do.
    std::optional<Moves> steer(const std::vector<Tile>& tiles, const Arrived& arrived,
                               int most_moves = INT_MAX) const {
        assert(tiles.size() < Places().size());
        take_turns();
        Places start{static_cast<std::int16_t>(board_.blank())};
        for (std::size_t i = 0; i < tiles.size(); ++i)
            start[i + 1] = static_cast<std::int16_t>(board_.cell_of(tiles[i]));
        const auto steered = [&](auto& places) { return std::span(places).subspan(1, tiles.size()); };

        // Breadth-first: the store's ids are the queue.
        NodeStore seen(1, std::pmr::get_default_resource());
        const auto visit = [&](const Places& places, const Node& node) {
            seen.insert(std::array{std::bit_cast<std::uint64_t>(places)}, node);
        };
        visit(start, Node{});
        for (NodeId id = 0; id < seen.size() && seen[id].depth <= most_moves; ++id) {
            const auto places = std::bit_cast<Places>(seen.key(id)[0]);
            const std::array<int, 3> cells{places[1], places[2], places[3]};
            if (arrived(places[0], std::span(cells).first(tiles.size()))) return seen.path_to(id);
            const bool under_way = !std::ranges::equal(steered(places), steered(start));
            for (const Move move : all_moves) {
                const int blank = board_.size().neighbour(places[0], move);
                if (blank == no_cell || locked_[blank]) continue;
                Places next = places;
                next[0] = static_cast<std::int16_t>(blank);
                std::ranges::replace(steered(next), next[0], places[0]);
                // Once a tile is under way the blank has no reason to leave it, which keeps 20×20 instant.
                const auto is_near = [&](int cell) { return is_at_hand(blank, cell, tiles.size() == 1); };
                if (under_way && std::ranges::none_of(steered(next), is_near)) continue;
                visit(next, Node{.parent = id, .depth = seen[id].depth + 1, .move = move});
            }
        }
        return std::nullopt;
    }

    std::optional<Moves> bring(const std::vector<Tile>& tiles, const std::vector<int>& cells,
                               int most_moves = INT_MAX) const {
        return steer(
            tiles, [&](int /*blank*/, std::span<const int> now) { return std::ranges::equal(now, cells); },
            most_moves);
    }

private:
    /// The blank's cell, then the steered tiles'.
    using Places = std::array<std::int16_t, 4>;

    /// Whether the blank is close enough to a steered tile to be of use.
    bool is_at_hand(int blank, int cell, bool steering_one) const {
        const Size size = board_.size();
        const int rows = std::abs(size.row(blank) - size.row(cell));
        const int columns = std::abs(size.column(blank) - size.column(cell));
        return steering_one ? std::max(rows, columns) <= 1 : rows + columns <= 3;
    }

    const Board& board_;
    std::vector<bool> locked_;
};

}  // namespace tilewise
