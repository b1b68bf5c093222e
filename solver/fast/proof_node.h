#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <vector>

#include "solver/fast/move_filter.h"
#include "solver/tables/pattern_set.h"

namespace tilewise {

/// A board in the proving search, with all that makes its children cheap.
struct ProofNode {
    ProofNode() {
    }  // NOLINT: left unwritten, because a vector makes room for children just before they are filled
    /// What the tables say of the board, or of its mirror image.
    struct View {
        std::array<Pattern, PatternSet::most_groups> patterns;
        std::array<std::uint8_t, PatternSet::most_groups> distances;
        std::uint8_t sum;
    };

    Nibbles homes;
    std::array<View, 2> views;
    std::uint32_t parent;  ///< in the level above
    MoveFilter::State filter;
    std::uint8_t blank;

    int estimate() const { return std::max(views[0].sum, views[1].sum); }
};

/// The boards at each depth. Each knows its parent in the level above.
using Levels = std::vector<std::vector<ProofNode>>;

/// Only the goal has an estimate of 0.
inline std::optional<std::size_t> find_goal(std::span<const ProofNode> nodes) {
    const auto goal = std::ranges::find(nodes, 0, &ProofNode::estimate);
    return goal == nodes.end() ? std::nullopt : std::optional<std::size_t>(goal - nodes.begin());
}

/// The blank's cells from the root down to a board, where level_at(depth) gives each level.
template <typename LevelAt>
std::vector<int> blanks_to(int depth, std::size_t index, LevelAt level_at) {
    std::vector<int> blanks(depth + 1);
    for (; depth >= 0; --depth) {
        const ProofNode& node = level_at(depth)[index];
        blanks[depth] = node.blank;
        index = node.parent;
    }
    return blanks;
}

}  // namespace tilewise
