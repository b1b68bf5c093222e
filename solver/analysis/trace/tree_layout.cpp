#include "solver/analysis/trace/tree_layout.h"

#include <algorithm>
#include <cassert>

#include "solver/support/in_turns.h"

namespace tilewise {
namespace {

/// A node on the left or right outline of a subtree, and its x from the node before.
struct Outline {
    NodeId node = no_node;
    float x = 0;
};

struct Branch {
    NodeId first_child = no_node;
    NodeId next_sibling = no_node;
    float from_parent = 0;
    Outline left;  ///< the next level down, which for a leaf may be in a deeper neighbour
    Outline right;
};

/// Puts a child's subtree as close as it fits to those of its elder siblings, and joins their outlines.
void place_beside(std::vector<Branch>& tree, NodeId eldest, NodeId elder, NodeId child, float gap) {
    const auto descend = [&](Outline& at, Outline Branch::* side) {
        const Outline next = tree[at.node].*side;
        at = {next.node, at.x + next.x};
    };
    Outline far_left{eldest};
    Outline near_left{elder, tree[elder].from_parent};
    Outline near_right{child};
    Outline far_right{child};
    float shift = near_left.x + gap;
    while (tree[near_left.node].right.node != no_node && tree[near_right.node].left.node != no_node) {
        descend(far_left, &Branch::left);
        descend(near_left, &Branch::right);
        descend(near_right, &Branch::left);
        descend(far_right, &Branch::right);
        shift = std::max(shift, near_left.x - near_right.x + gap);
    }
    tree[child].from_parent = shift;
    descend(near_left, &Branch::right);
    descend(near_right, &Branch::left);
    if (near_left.node != no_node)
        tree[far_right.node].right = {near_left.node, near_left.x - far_right.x - shift};
    if (near_right.node != no_node)
        tree[far_left.node].left = {near_right.node, near_right.x + shift - far_left.x};
}

void place_children(std::vector<Branch>& tree, NodeId parent, float gap) {
    const NodeId eldest = tree[parent].first_child;
    if (eldest == no_node) return;
    NodeId youngest = eldest;
    for (; tree[youngest].next_sibling != no_node; youngest = tree[youngest].next_sibling)
        place_beside(tree, eldest, youngest, tree[youngest].next_sibling, gap);
    const float middle = tree[youngest].from_parent / 2;
    for (NodeId child = eldest; child != no_node; child = tree[child].next_sibling)
        tree[child].from_parent -= middle;
    tree[parent].left = {eldest, -middle};
    tree[parent].right = {youngest, middle};
}

}  // namespace

std::size_t TreeLayout::bytes_per_node() {
    constexpr std::size_t once_made = sizeof(float) + sizeof(Place) + sizeof(std::uint32_t);
    return sizeof(Branch) + 2 * once_made;
}

TreeLayout::TreeLayout(const Trace& trace, NodeId count) : x_(count) {
    assert(count <= trace.nodes_at(trace.last_step()));
    // One more branch stands above the roots. A child comes after its parent, so going backwards is
    // bottom-up.
    Turns turns;
    std::vector<Branch> tree;
    tree.reserve(count + 1);
    while (tree.size() <= count) {
        tree.emplace_back();
        turns.step();
    }
    for (NodeId left = count; left > 0; --left) {
        const NodeId id = left - 1;
        place_children(tree, id, 1);
        Branch& parent = tree[trace[id].parent == no_node ? count : trace[id].parent];
        tree[id].next_sibling = parent.first_child;
        parent.first_child = id;
        turns.step();
    }
    place_children(tree, count, 1.5F);

    places_.reserve(count);
    const auto add_children = [&](NodeId parent, float x) {
        for (NodeId child = tree[parent].first_child; child != no_node; child = tree[child].next_sibling)
            places_.push_back({x + tree[child].from_parent, child});
    };
    add_children(count, 0);
    float least = 0;
    for (std::size_t next = 0; next < places_.size(); ++next) {
        if (next == row_starts_.back()) row_starts_.push_back(static_cast<std::uint32_t>(places_.size()));
        least = std::min(least, places_[next].x);
        add_children(places_[next].id, places_[next].x);
        turns.step();
    }
    for (Place& place : places_) {
        place.x -= least;
        x_[place.id] = place.x;
        width_ = std::max(width_, place.x);
    }
}

}  // namespace tilewise
