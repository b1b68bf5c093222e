#pragma once

#include <array>
#include <compare>
#include <memory>
#include <span>

#include "solver/search/node_store.h"
#include "solver/search/observer.h"
#include "solver/search/search.h"

namespace tilewise {

/// The boards that a search has met, packed, with the way to each.
class SearchTree {
public:
    struct Child {
        NodeId id;
        Move move;
        bool is_new;  ///< if not, the node still has its earlier parent and values
    };

    explicit SearchTree(const Problem& problem, Cost cost = Cost::moves);

    NodeId add_root(const Board& board, bool from_goal = false);

    /// Turns to a node's children, and gives its legal moves in the problem's order. What follows is about
    /// these, until the next call.
    std::span<const Move> begin_children(NodeId parent, bool will_undo = false);
    /// Whether a move only undoes the last. Such a child can be met only after `will_undo`.
    bool undoes(Move move) const { return parent_.parent != no_node && move == opposite(parent_.move); }
    /// Finds the board that a move gives, or adds it.
    Child meet(Move move);
    std::int32_t g_after(Move move) const;

    /// These are for a child that was met before. They give its node the new way; make another node that
    /// takes its place; or make another beside it.
    void adopt(const Child& child);
    NodeId replace(const Child& child);
    NodeId copy(const Child& child);

    /// Meets every child but the one that undoes the last move.
    std::span<const Child> expand(NodeId parent);

    /// These mark what becomes of a node, and tell the problem's observer.
    void close(NodeId id);
    void drop(NodeId id) {
        store_[id].dropped = true;
        if (observer_ != nullptr) observer_->cut(id);
    }
    void note_queued(NodeId id, int list, Precedence precedence) const {
        if (observer_ != nullptr) observer_->queued(id, list, precedence);
    }
    Observer* observer() const { return observer_; }

    /// Lets a node stand for its board, unless a closed one does. Returns whether it now does.
    bool claim_board(NodeId id);

    bool is_goal(NodeId id) const;
    Node& operator[](NodeId id) { return store_[id]; }
    const Node& operator[](NodeId id) const { return store_[id]; }
    Moves path_to(NodeId id) const { return store_.path_to(id); }

    /// Whether g is the depth and h a count of moves, so that a node holds both.
    bool has_plain_values() const { return has_plain_values_; }
    NodeValues values(NodeId id) const {
        return has_plain_values_ ? NodeValues{static_cast<double>(store_[id].h), store_[id].depth}
                                 : values_[id];
    }
    /// Reads two boards row by row, for ties that go to the lesser.
    std::strong_ordering compare_boards(NodeId first, NodeId second, Ties ties) const;

private:
    struct Field {
        int word;
        int shift;
    };

    std::vector<std::uint64_t> pack(const Board& board) const;
    void unpack(NodeId id, std::vector<Tile>& cells) const;
    Tile tile_in(NodeStore::Key key, int cell) const;
    int cell_after(Move move) const { return neighbours_[parent_.blank][index_of(move)]; }
    std::span<std::uint64_t> key_after(Move move) {
        return std::span(child_keys_).subspan(index_of(move) * key_words_, key_words_);
    }
    Node node_after(Move move) const;
    double estimate_after(Move move);
    void keep_values(NodeId id, NodeValues values);
    NodeId add_copy(const Child& child);

    std::shared_ptr<const Heuristic> heuristic_;
    Observer* observer_;
    MoveOrder order_;
    Cost cost_;
    bool has_plain_values_;
    Size size_;
    std::vector<std::array<int, 4>> neighbours_;
    int tile_bits_;
    int key_words_;
    std::vector<Field> fields_;  ///< where each cell lies in a key
    NodeStore store_;
    std::pmr::vector<NodeValues> values_;  ///< by node, unless they are plain
    std::vector<std::uint64_t> goal_key_;

    NodeId parent_id_ = no_node;
    Node parent_;
    NodeValues parent_values_;
    std::vector<Tile> parent_cells_;
    std::vector<std::uint64_t> child_keys_;  ///< by move
    std::array<Move, 4> moves_{};
    std::array<Child, 4> children_{};
};

}  // namespace tilewise
