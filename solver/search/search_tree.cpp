#include "solver/search/search_tree.h"

#include <algorithm>
#include <bit>
#include <tuple>

namespace tilewise {

SearchTree::SearchTree(const Problem& problem)
    : heuristic_(problem.heuristic),
      observer_(problem.observer),
      order_(problem.parameters.order),
      neighbours_(neighbour_table(problem.goal.size())),
      tile_bits_(static_cast<int>(std::bit_width(neighbours_.size() - 1))),
      key_words_((problem.goal.size().cells() - 1) / (64 / tile_bits_) + 1),
      store_(key_words_, problem.memory),
      child_keys_(all_moves.size() * key_words_),
      parent_cells_(neighbours_.size()) {
    const int per_word = 64 / tile_bits_;
    for (int cell = 0; cell < std::ssize(neighbours_); ++cell) {
        fields_.push_back({cell / per_word, cell % per_word * tile_bits_});
    }
    goal_key_ = pack(problem.goal);
}

std::vector<std::uint64_t> SearchTree::pack(const Board& board) const {
    std::vector<std::uint64_t> key(key_words_);
    for (int cell = 0; cell < std::ssize(fields_); ++cell) {
        key[fields_[cell].word] |= std::uint64_t{board[cell]} << fields_[cell].shift;
    }
    return key;
}

Tile SearchTree::tile_in(NodeStore::Key key, int cell) const {
    return static_cast<Tile>(key[fields_[cell].word] >> fields_[cell].shift & ((1U << tile_bits_) - 1));
}

bool SearchTree::is_goal(NodeId id) const {
    const NodeStore::Key key = store_.key(id);
    return key[0] == goal_key_[0] && std::ranges::equal(key, goal_key_);
}

NodeId SearchTree::add_root(const Board& board, bool from_goal) {
    Node root{.from_goal = from_goal};
    root.blank = board.blank() & 511;
    root.h = static_cast<std::uint16_t>(heuristic_ ? heuristic_->estimate(board.tiles()) : 0);
    const NodeId id = store_.insert(pack(board), root).first;
    if (observer_ != nullptr) observer_->made(id, root);
    return id;
}

std::uint16_t SearchTree::estimate_child(const Node& parent, int cell) {
    const Slide slide{parent_cells_[cell], cell, parent.blank};
    std::swap(parent_cells_[slide.from], parent_cells_[slide.to]);
    const int estimate = heuristic_->estimate_after(parent_cells_, slide, parent.h);
    std::swap(parent_cells_[slide.from], parent_cells_[slide.to]);
    return static_cast<std::uint16_t>(estimate);
}

std::span<const SearchTree::Child> SearchTree::expand(NodeId parent_id) {
    const Node parent = store_[parent_id];
    const NodeStore::Key parent_key = store_.key(parent_id);
    const auto key_of = [&](std::size_t child) {
        return std::span(child_keys_).subspan(child * key_words_, key_words_);
    };

    // All the keys come first, so that their cache misses overlap.
    std::size_t count = 0;
    for (const Move move : order_) {
        const int cell = neighbours_[parent.blank][index_of(move)];
        if (cell == no_cell || (parent.parent != no_node && move == opposite(parent.move))) continue;
        const std::span<std::uint64_t> key = key_of(count);
        std::ranges::copy(parent_key, key.begin());
        const std::uint64_t tile = tile_in(parent_key, cell);
        for (const Field field : {fields_[cell], fields_[parent.blank]})
            key[field.word] ^= tile << field.shift;
        store_.prefetch(key);
        children_[count++].move = move;
    }
    if (heuristic_) {
        for (int cell = 0; cell < std::ssize(fields_); ++cell)
            parent_cells_[cell] = tile_in(parent_key, cell);
    }
    for (std::size_t i = 0; i < count; ++i) {
        Child& child = children_[i];
        const int cell = neighbours_[parent.blank][index_of(child.move)];
        Node node{.parent = parent_id, .g = parent.g + 1, .move = child.move, .from_goal = parent.from_goal};
        node.blank = cell & 511;
        std::tie(child.id, child.is_new) = store_.insert(key_of(i), node);
        if (child.is_new && heuristic_) store_[child.id].h = estimate_child(parent, cell);
        if (observer_ == nullptr) continue;
        if (child.is_new) {
            observer_->made(child.id, store_[child.id]);
        } else {
            observer_->met_again(child.id, child.move);
        }
    }
    return std::span(children_).first(count);
}

void SearchTree::adopt(NodeId parent, const Child& child) {
    Node& node = store_[child.id];
    node.parent = parent;
    node.move = child.move;
    node.g = store_[parent].g + 1;
    if (observer_ != nullptr) observer_->rerouted(child.id, node);
}

}  // namespace tilewise
