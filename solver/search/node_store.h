#pragma once

#include <cstdint>
#include <memory_resource>
#include <span>
#include <utility>
#include <vector>

#include "solver/puzzle/move.h"

namespace tilewise {

/// Nodes are numbered in the order that they were made, so an id is also an age.
using NodeId = std::uint32_t;
inline constexpr NodeId no_node = ~NodeId{0};

struct Node {
    NodeId parent = no_node;
    std::int32_t depth = 0;
    std::uint16_t h = 0;  ///< if it is a count of moves
    std::uint16_t blank : 9 = 0;
    Move move : 2 = Move::up;  ///< from the parent
    bool closed : 1 = false;
    bool from_goal : 1 = false;  ///< in the backward half of a bidirectional search
    bool dropped : 1 = false;    ///< cut from a beam
    bool is_copy : 1 = false;    ///< another node stands for its board
};
static_assert(sizeof(Node) == 12);

/// A set of nodes, each found by a key of a fixed number of words.
class NodeStore {
public:
    using Key = std::span<const std::uint64_t>;

    NodeStore(int key_words, std::pmr::memory_resource* memory);

    /// The node with this key, and whether it had to be added as a copy of `node`.
    std::pair<NodeId, bool> insert(Key key, const Node& node);

    /// Adds a second node for a board. The first still stands for it.
    NodeId add_copy(Key key, Node node);
    /// The node that insert() gives for a node's board.
    NodeId standing_for(NodeId id) const { return slots_[slot_of(key(id))]; }
    /// Makes it this one.
    void let_stand(NodeId id);

    /// Starts to fetch what insert() will read first.
    void prefetch(Key key) const { __builtin_prefetch(&slots_[home_slot(key)]); }

    Node& operator[](NodeId id) { return blocks_[id / block_nodes].nodes[id % block_nodes]; }
    const Node& operator[](NodeId id) const { return blocks_[id / block_nodes].nodes[id % block_nodes]; }
    Key key(NodeId id) const {
        return {&blocks_[id / block_nodes].keys[id % block_nodes * key_words_], key_words_};
    }
    NodeId size() const { return size_; }

    /// The moves from a node's root to the node.
    Moves path_to(NodeId id) const;

private:
    /// Growing by blocks copies nothing, so the peak is no higher than what is kept.
    static constexpr NodeId block_nodes = 1024;
    struct Block {
        std::pmr::vector<Node> nodes;
        std::pmr::vector<std::uint64_t> keys;
    };

    std::size_t home_slot(Key key) const;
    /// The one that holds the key, or else the empty one where it would go.
    std::size_t slot_of(Key key) const;
    void append(Key key, const Node& node);
    void grow_slots();

    std::size_t key_words_;
    NodeId size_ = 0;
    bool has_copies_ = false;
    std::pmr::vector<Block> blocks_;
    std::pmr::vector<NodeId> slots_;  ///< open addressing, at most half full
};

}  // namespace tilewise
