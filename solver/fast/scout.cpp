#include "solver/fast/scout.h"

#include <array>
#include <bit>
#include <utility>

#include "solver/fast/beam_cut.h"

namespace tilewise {
namespace {

/// Lower is better. The milder view bounds nothing, but it tells apart boards of equal estimate.
int promise_of(const ProofNode& node) {
    return node.views[0].sum + node.views[1].sum + node.estimate();
}

std::vector<ProofNode> most_promising(const std::vector<ProofNode>& nodes, std::size_t width) {
    std::array<std::uint32_t, 3 * UINT8_MAX + 1> counts{};
    for (const ProofNode& node : nodes) ++counts[promise_of(node)];
    BeamCut cut(counts, std::min(width, nodes.size()));
    std::vector<ProofNode> kept;
    kept.reserve(width);
    for (const ProofNode& node : nodes) {
        if (cut.keeps(promise_of(node))) kept.push_back(node);
    }
    return kept;
}

}  // namespace

std::optional<std::vector<int>> scout(BatchExpander& expander, const ProofNode& root, std::size_t width,
                                      int most_moves) {
    // One board to a slot: a duplicate that slips through costs only its place in the beam.
    std::vector<Nibbles> seen(std::bit_ceil(8 * width));
    const auto is_duplicate = [&](const ProofNode& node) {
        Nibbles& slot = seen[node.homes * 0x9e3779b97f4a7c15 >> 40 & (seen.size() - 1)];
        return std::exchange(slot, node.homes) == node.homes;
    };
    Levels levels{{root}};
    std::vector<ProofNode> children;
    while (!levels.back().empty()) {
        const std::vector<ProofNode>& level = levels.back();
        const int depth = static_cast<int>(levels.size()) - 1;
        if (const auto goal = find_goal(level))
            return blanks_to(depth, *goal, [&](int at) { return std::span(levels[at]); });
        children.clear();
        expander.expand_all(level, most_moves - depth - 1, children);
        std::erase_if(children, is_duplicate);
        levels.push_back(most_promising(children, width));
    }
    return std::nullopt;
}

}  // namespace tilewise
