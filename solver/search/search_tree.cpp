#include "solver/search/search_tree.h"

#include <algorithm>
#include <bit>
#include <cassert>
#include <cmath>

namespace tilewise {

SearchTree::SearchTree(const Problem& problem, Cost cost)
    : heuristic_(problem.heuristic),
      observer_(problem.observer),
      order_(problem.parameters.order),
      cost_(cost),
      has_plain_values_(cost == Cost::moves && (!heuristic_ || heuristic_->counts_moves())),
      size_(problem.goal.size()),
      neighbours_(neighbour_table(problem.goal.size())),
      tile_bits_(static_cast<int>(std::bit_width(neighbours_.size() - 1))),
      key_words_((problem.goal.size().cells() - 1) / (64 / tile_bits_) + 1),
      store_(key_words_, problem.memory),
      values_(problem.memory),
      parent_cells_(neighbours_.size()),
      child_keys_(all_moves.size() * key_words_) {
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

void SearchTree::unpack(NodeId id, std::vector<Tile>& cells) const {
    const NodeStore::Key key = store_.key(id);
    for (int cell = 0; cell < std::ssize(fields_); ++cell) cells[cell] = tile_in(key, cell);
}

std::strong_ordering SearchTree::compare_boards(NodeId first, NodeId second, Ties ties) const {
    const NodeStore::Key first_key = store_.key(first);
    const NodeStore::Key second_key = store_.key(second);
    for (int cell = 0; cell < std::ssize(fields_); ++cell) {
        const Tile one = tile_in(first_key, cell);
        const Tile other = tile_in(second_key, cell);
        if (one != other) return tie_weight(one, ties) <=> tie_weight(other, ties);
    }
    return std::strong_ordering::equal;
}

void SearchTree::keep_values(NodeId id, NodeValues values) {
    if (has_plain_values_) {
        store_[id].h = static_cast<std::uint16_t>(values.h);
    } else if (id < values_.size()) {
        values_[id] = values;
    } else {
        values_.push_back(values);
    }
}

NodeId SearchTree::add_root(const Board& board, bool from_goal) {
    Node root{.from_goal = from_goal};
    root.blank = board.blank() & 511;
    const NodeId id = store_.insert(pack(board), root).first;
    keep_values(id, {.h = heuristic_ ? checked_estimate(*heuristic_, board) : 0});
    if (observer_ != nullptr) observer_->made(id, root, values(id));
    return id;
}

void SearchTree::close(NodeId id) {
    store_[id].closed = true;
    if (observer_ == nullptr) return;
    unpack(id, parent_cells_);
    observer_->examined(id, parent_cells_);
}

bool SearchTree::claim_board(NodeId id) {
    if (store_[store_.standing_for(id)].closed) return false;
    store_.let_stand(id);
    return true;
}

std::span<const Move> SearchTree::begin_children(NodeId parent, bool will_undo) {
    parent_id_ = parent;
    parent_ = store_[parent];
    parent_values_ = values(parent);
    const NodeStore::Key parent_key = store_.key(parent);

    // All the keys come first, so that their cache misses overlap.
    std::size_t count = 0;
    for (const Move move : order_) {
        const int cell = cell_after(move);
        if (cell == no_cell) continue;
        moves_[count++] = move;
        if (undoes(move) && !will_undo) continue;
        const std::span<std::uint64_t> key = key_after(move);
        std::ranges::copy(parent_key, key.begin());
        const std::uint64_t tile = tile_in(parent_key, cell);
        for (const Field field : {fields_[cell], fields_[parent_.blank]})
            key[field.word] ^= tile << field.shift;
        store_.prefetch(key);
    }
    if (heuristic_ || cost_ == Cost::tile) unpack(parent, parent_cells_);
    return std::span(moves_).first(count);
}

Node SearchTree::node_after(Move move) const {
    Node node{.parent = parent_id_, .depth = parent_.depth + 1, .move = move, .from_goal = parent_.from_goal};
    node.blank = cell_after(move) & 511;
    return node;
}

std::int32_t SearchTree::g_after(Move move) const {
    // A depth-first path of dear tiles could pass what 32 bits hold.
    const std::int64_t g = std::int64_t{parent_values_.g} + cost_of(parent_cells_[cell_after(move)], cost_);
    return static_cast<std::int32_t>(std::min<std::int64_t>(g, INT32_MAX));
}

double SearchTree::estimate_after(Move move) {
    const Slide slide{parent_cells_[cell_after(move)], cell_after(move), parent_.blank};
    std::swap(parent_cells_[slide.from], parent_cells_[slide.to]);
    const double estimate = heuristic_->estimate_after(parent_cells_, slide, parent_values_.h);
    if (std::isnan(estimate)) throw BadEstimate(*heuristic_, Board(size_, parent_cells_));
    std::swap(parent_cells_[slide.from], parent_cells_[slide.to]);
    return estimate;
}

SearchTree::Child SearchTree::meet(Move move) {
    const auto [id, is_new] = store_.insert(key_after(move), node_after(move));
    if (is_new && (heuristic_ || !has_plain_values_))
        keep_values(id, {heuristic_ ? estimate_after(move) : 0, g_after(move)});
    if (observer_ != nullptr && is_new) observer_->made(id, store_[id], values(id));
    if (observer_ != nullptr && !is_new) observer_->met_again(id, move);
    return {id, move, is_new};
}

std::span<const SearchTree::Child> SearchTree::expand(NodeId parent) {
    std::size_t count = 0;
    for (const Move move : begin_children(parent)) {
        if (!undoes(move)) children_[count++] = meet(move);
    }
    return std::span(children_).first(count);
}

void SearchTree::adopt(const Child& child) {
    assert(!child.is_new && !store_[child.id].closed);
    Node& node = store_[child.id];
    node.parent = parent_id_;
    node.move = child.move;
    node.depth = parent_.depth + 1;
    keep_values(child.id, {values(child.id).h, g_after(child.move)});
    if (observer_ != nullptr) observer_->rerouted(child.id, child.id, node, values(child.id));
}

NodeId SearchTree::add_copy(const Child& child) {
    assert(!child.is_new);
    const NodeId id = store_.add_copy(key_after(child.move), node_after(child.move));
    keep_values(id, {values(child.id).h, g_after(child.move)});
    return id;
}

NodeId SearchTree::replace(const Child& child) {
    const NodeId id = add_copy(child);
    store_.let_stand(id);
    if (observer_ != nullptr) observer_->rerouted(child.id, id, store_[id], values(id));
    return id;
}

NodeId SearchTree::copy(const Child& child) {
    const NodeId id = add_copy(child);
    if (observer_ != nullptr) observer_->copied(child.id, id, store_[id], values(id));
    return id;
}

}  // namespace tilewise
