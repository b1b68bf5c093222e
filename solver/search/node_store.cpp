#include "solver/search/node_store.h"

#include <algorithm>
#include <cassert>
#include <new>

#include "solver/support/in_turns.h"
#include "solver/support/random.h"

namespace tilewise {

NodeStore::NodeStore(int key_words, std::pmr::memory_resource* memory)
    : key_words_(key_words), blocks_(memory), slots_(256, no_node, memory) {}

std::size_t NodeStore::home_slot(Key key) const {
    std::uint64_t hash = 0;
    for (const std::uint64_t word : key) hash = scatter(hash ^ word);
    return hash & (slots_.size() - 1);
}

std::size_t NodeStore::slot_of(Key key) const {
    std::size_t slot = home_slot(key);
    for (; slots_[slot] != no_node; slot = (slot + 1) & (slots_.size() - 1)) {
        const Key other = this->key(slots_[slot]);
        if (other[0] == key[0] && std::ranges::equal(other, key)) break;
    }
    return slot;
}

std::pair<NodeId, bool> NodeStore::insert(Key key, const Node& node) {
    if (size_ >= slots_.size() / 2) grow_slots();
    NodeId& found = slots_[slot_of(key)];
    if (found != no_node) return {found, false};
    append(key, node);
    found = size_++;
    return {found, true};
}

NodeId NodeStore::add_copy(Key key, Node node) {
    node.is_copy = true;
    append(key, node);
    has_copies_ = true;
    return size_++;
}

void NodeStore::let_stand(NodeId id) {
    NodeId& standing = slots_[slot_of(key(id))];
    (*this)[standing].is_copy = true;
    (*this)[id].is_copy = false;
    standing = id;
}

void NodeStore::append(Key key, const Node& node) {
    if (size_ % block_nodes == 0) {
        if (size_ >= no_node - block_nodes) throw std::bad_alloc();
        std::pmr::memory_resource* memory = blocks_.get_allocator().resource();
        Block block{std::pmr::vector<Node>(memory), std::pmr::vector<std::uint64_t>(memory)};
        block.nodes.reserve(block_nodes);
        block.keys.reserve(block_nodes * key_words_);
        blocks_.push_back(std::move(block));
    }
    blocks_.back().nodes.push_back(node);
    for (const std::uint64_t word : key) blocks_.back().keys.push_back(word);
}

void NodeStore::grow_slots() {
    // The keys are in the blocks, so the old slots can go before the new ones come.
    const std::size_t count = 2 * slots_.size();
    fill_in_turns(slots_, count, no_node);
    constexpr NodeId look_ahead = 16;
    Turns turns;
    for (NodeId id = 0; id < size_; ++id) {
        if (id + look_ahead < size_) prefetch(key(id + look_ahead));
        turns.step();
        if (has_copies_ && (*this)[id].is_copy) continue;
        std::size_t slot = home_slot(key(id));
        while (slots_[slot] != no_node) slot = (slot + 1) & (count - 1);
        slots_[slot] = id;
    }
}

Moves NodeStore::path_to(NodeId id) const {
    assert(id < size_);
    Moves path;
    for (; (*this)[id].parent != no_node; id = (*this)[id].parent) path.push_back((*this)[id].move);
    std::ranges::reverse(path);
    return path;
}

}  // namespace tilewise
