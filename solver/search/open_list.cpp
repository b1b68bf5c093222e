#include "solver/search/open_list.h"

#include <algorithm>
#include <functional>

namespace tilewise {

void ListOpen::place(std::span<NodeId> children) {
    if (sort_children_) {
        // Siblings share g, and their ids rise in the order they were made, so this is a stable sort by f.
        std::ranges::sort(children, {}, [&](NodeId id) { return std::pair(tree_[id].h, id); });
        if (end_ == End::head) std::ranges::reverse(children);
    }
    for (const NodeId id : children) {
        ++placed_;
        tree_.note_queued(id, 0, {.tie = end_ == End::head ? -placed_ : placed_});
        if (end_ == End::head) {
            list_.push_front(id);
        } else {
            list_.push_back(id);
        }
    }
}

NodeId ListOpen::take() {
    if (list_.empty()) return no_node;
    const NodeId id = list_.front();
    list_.pop_front();
    return id;
}

void SortedOpen::Bucket::push(NodeId id) {
    if (arrivals.empty() || arrivals.back() < id) {
        arrivals.push_back(id);
    } else {
        updated.push_back(id);
        std::ranges::push_heap(updated, std::greater());
    }
}

NodeId SortedOpen::Bucket::pop_oldest() {
    if (updated.empty() || (!arrivals.empty() && arrivals.front() < updated.front())) {
        const NodeId id = arrivals.front();
        arrivals.pop_front();
        return id;
    }
    std::ranges::pop_heap(updated, std::greater());
    const NodeId id = updated.back();
    updated.pop_back();
    return id;
}

SortedOpen::Rank SortedOpen::rank_of(NodeId id) const {
    const Node& node = tree_[id];
    return {ranking_.f(node), ranking_.ties == Ties::least_h ? node.h : 0};
}

void SortedOpen::place(std::span<NodeId> children) {
    for (const NodeId id : children) {
        const Rank rank = rank_of(id);
        tree_.note_queued(id, 0, {rank.first, std::int64_t{rank.second} << 32 | id});
        buckets_.try_emplace(rank, buckets_.get_allocator().resource()).first->second.push(id);
    }
}

NodeId SortedOpen::take() {
    while (!buckets_.empty()) {
        const auto first = buckets_.begin();
        if (first->second.empty()) {
            buckets_.erase(first);
            continue;
        }
        // A node that moved up left its old entry behind. It is closed by the time that entry is reached.
        const NodeId id = first->second.pop_oldest();
        if (!tree_[id].closed) return id;
    }
    return no_node;
}

}  // namespace tilewise
