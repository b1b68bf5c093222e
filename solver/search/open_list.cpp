#include "solver/search/open_list.h"

#include <algorithm>
#include <functional>

namespace tilewise {

void ListOpen::place(std::span<NodeId> children) {
    if (sort_children_) {
        // Siblings share g, and their ids rise in the order they were made, so this is a stable sort by f.
        std::ranges::sort(children, {}, [&](NodeId id) { return std::pair(tree_.values(id).h, id); });
        if (end_ == End::head) std::ranges::reverse(children);
    }
    for (const NodeId id : children) {
        note_queued(id, sort_children_ ? ++placed_ : id);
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

bool HeapOpen::goes_after(const Precedence& first, const Precedence& second) const {
    if (first.rank == second.rank && goes_by_board(ranking_.ties)) {
        const std::strong_ordering order = tree_.compare_boards(
            static_cast<NodeId>(first.age), static_cast<NodeId>(second.age), ranking_.ties);
        if (std::is_neq(order)) return std::is_gt(order);
    }
    return first > second;
}

void HeapOpen::place(std::span<NodeId> children) {
    for (const NodeId id : children) {
        heap_.push_back(ranking_.of(id, tree_.values(id)));
        tree_.note_queued(id, 0, heap_.back());
        std::ranges::push_heap(heap_, std::bind_front(&HeapOpen::goes_after, this));
    }
}

NodeId HeapOpen::take() {
    while (!heap_.empty()) {
        std::ranges::pop_heap(heap_, std::bind_front(&HeapOpen::goes_after, this));
        const auto id = static_cast<NodeId>(std::abs(heap_.back().age));
        heap_.pop_back();
        if (!tree_[id].closed) return id;
    }
    return no_node;
}

void BucketOpen::Bucket::push(NodeId id) {
    if (arrivals.empty() || arrivals.back() < id) {
        arrivals.push_back(id);
    } else {
        updated.push_back(id);
        std::ranges::push_heap(updated, std::greater());
    }
}

NodeId BucketOpen::Bucket::pop_oldest() {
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

void BucketOpen::place(std::span<NodeId> children) {
    for (const NodeId id : children) {
        const Precedence precedence = ranking_.of(id, tree_.values(id));
        tree_.note_queued(id, 0, precedence);
        const Rank rank{precedence.rank, precedence.tie};
        buckets_.try_emplace(rank, buckets_.get_allocator().resource()).first->second.push(id);
    }
}

NodeId BucketOpen::take() {
    while (!buckets_.empty()) {
        const auto first = buckets_.begin();
        if (first->second.empty()) {
            buckets_.erase(first);
            continue;
        }
        const NodeId id = first->second.pop_oldest();
        if (!tree_[id].closed) return id;
    }
    return no_node;
}

}  // namespace tilewise
