#pragma once

#include <array>
#include <memory>
#include <span>

#include "solver/search/node_store.h"
#include "solver/search/observer.h"
#include "solver/search/search.h"

namespace tilewise {

/// The boards that a graph search has met, packed, each once, with the way to it.
class SearchTree {
public:
    struct Child {
        NodeId id;
        Move move;
        bool is_new;  ///< if not, the node still has its earlier parent and g
    };

    explicit SearchTree(const Problem& problem);

    NodeId add_root(const Board& board, bool from_goal = false);

    /// Makes a node's children in the problem's order, leaving out the move that only undoes the last.
    /// The result holds until the next call.
    std::span<const Child> expand(NodeId parent);

    /// Makes `parent` the way to a child that was met before.
    void adopt(NodeId parent, const Child& child);

    /// These mark what becomes of a node, and tell the problem's observer.
    void close(NodeId id) {
        store_[id].closed = true;
        if (observer_ != nullptr) observer_->examined(id);
    }
    void drop(NodeId id) {
        store_[id].dropped = true;
        if (observer_ != nullptr) observer_->cut(id);
    }
    void note_queued(NodeId id, int list, Precedence precedence) const {
        if (observer_ != nullptr) observer_->queued(id, list, precedence);
    }
    Observer* observer() const { return observer_; }

    bool is_goal(NodeId id) const;
    Node& operator[](NodeId id) { return store_[id]; }
    const Node& operator[](NodeId id) const { return store_[id]; }
    Moves path_to(NodeId id) const { return store_.path_to(id); }

private:
    struct Field {
        int word;
        int shift;
    };

    std::vector<std::uint64_t> pack(const Board& board) const;
    Tile tile_in(NodeStore::Key key, int cell) const;
    std::uint16_t estimate_child(const Node& parent, int cell);

    std::shared_ptr<const Heuristic> heuristic_;
    Observer* observer_;
    MoveOrder order_;
    std::vector<std::array<int, 4>> neighbours_;
    int tile_bits_;
    int key_words_;
    std::vector<Field> fields_;  ///< where each cell lies in a key
    NodeStore store_;
    std::vector<std::uint64_t> goal_key_;

    std::vector<std::uint64_t> child_keys_;
    std::vector<Tile> parent_cells_;
    std::array<Child, 4> children_{};
};

}  // namespace tilewise
