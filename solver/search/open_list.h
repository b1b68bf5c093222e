#pragma once

#include <algorithm>
#include <deque>
#include <functional>
#include <map>
#include <span>

#include "solver/search/search_tree.h"

namespace tilewise {

/// The boards that wait to be examined. How it places them is all that tells the classic strategies apart.
class OpenList {
public:
    virtual ~OpenList() = default;

    /// Places the children of one node. It may reorder them.
    virtual void place(std::span<NodeId> children) = 0;

    /// Moves up a waiting node whose g has fallen. It keeps its age.
    virtual void raise(NodeId id) { place({&id, 1}); }

    /// Takes the front, or gives no_node when none is left.
    virtual NodeId take() = 0;
};

enum class End { head, tail };

/// OPEN as a plain list: children go to one end, as they were made or sorted by f.
class ListOpen final : public OpenList {
public:
    ListOpen(const SearchTree& tree, End end, bool sort_children, std::pmr::memory_resource* memory)
        : tree_(tree), end_(end), sort_children_(sort_children), list_(memory) {}

    void place(std::span<NodeId> children) override {
        if (sort_children_) {
            // Siblings share g, and their ids rise in the order they were made, so this is a stable sort by
            // f.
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

    void raise(NodeId id) override { note_queued(id, id); }
    NodeId take() override {
        if (list_.empty()) return no_node;
        const NodeId id = list_.front();
        list_.pop_front();
        return id;
    }

private:
    void note_queued(NodeId id, std::int64_t place) const {
        tree_.note_queued(id, 0, {.age = end_ == End::head ? -place : place});
    }

    const SearchTree& tree_;
    End end_;
    bool sort_children_;
    std::pmr::deque<NodeId> list_;
    std::int64_t placed_ = 0;
};

/// The order of a sorted OPEN: by g_weight × g + h_weight × h, then by the ties rule, then by age.
struct Ranking {
    double g_weight = 1;
    double h_weight = 1;
    Ties ties = Ties::older;

    double f(NodeValues values) const { return g_weight * values.g + h_weight * values.h; }
    Precedence of(NodeId id, NodeValues values) const {
        return {f(values), ties == Ties::least_h ? values.h : 0,
                ties == Ties::newer ? -std::int64_t{id} : id};
    }
};

/// OPEN kept in any such order. A node that moves up leaves its old entry behind, and is closed by the time
/// that this is reached.
class HeapOpen final : public OpenList {
public:
    HeapOpen(const SearchTree& tree, Ranking ranking, std::pmr::memory_resource* memory)
        : tree_(tree), ranking_(ranking), heap_(memory) {}

    void place(std::span<NodeId> children) override {
        for (const NodeId id : children) {
            heap_.push_back(ranking_.of(id, tree_.values(id)));
            tree_.note_queued(id, 0, heap_.back());
            std::ranges::push_heap(heap_, std::bind_front(&HeapOpen::goes_after, this));
        }
    }

    NodeId take() override {
        while (!heap_.empty()) {
            std::ranges::pop_heap(heap_, std::bind_front(&HeapOpen::goes_after, this));
            const auto id = static_cast<NodeId>(std::abs(heap_.back().age));
            heap_.pop_back();
            if (!tree_[id].closed) return id;
        }
        return no_node;
    }

private:
    bool goes_after(const Precedence& first, const Precedence& second) const {
        if (first.rank == second.rank && goes_by_board(ranking_.ties)) {
            const std::strong_ordering order = tree_.compare_boards(
                static_cast<NodeId>(first.age), static_cast<NodeId>(second.age), ranking_.ties);
            if (std::is_neq(order)) return std::is_gt(order);
        }
        return first > second;
    }

    const SearchTree& tree_;
    Ranking ranking_;
    std::pmr::vector<Precedence> heap_;  ///< the age tells the node
};

/// The same as one queue for each rank, which is faster where ranks are few and ties end with the older.
class BucketOpen final : public OpenList {
public:
    static bool suits(const SearchTree& tree, Ranking ranking) {
        return tree.has_plain_values() && (ranking.ties == Ties::least_h || ranking.ties == Ties::older);
    }

    BucketOpen(const SearchTree& tree, Ranking ranking, std::pmr::memory_resource* memory)
        : tree_(tree), ranking_(ranking), buckets_(memory) {}

    void place(std::span<NodeId> children) override {
        for (const NodeId id : children) {
            const Precedence precedence = ranking_.of(id, tree_.values(id));
            tree_.note_queued(id, 0, precedence);
            const Rank rank{precedence.rank, precedence.tie};
            buckets_.try_emplace(rank, buckets_.get_allocator().resource()).first->second.push(id);
        }
    }

    NodeId take() override {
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

private:
    using Rank = std::pair<double, double>;

    /// New nodes arrive oldest first, so a queue orders them. Only updated ones need the heap.
    struct Bucket {
        explicit Bucket(std::pmr::memory_resource* memory) : arrivals(memory), updated(memory) {}
        bool empty() const { return arrivals.empty() && updated.empty(); }
        void push(NodeId id) {
            if (arrivals.empty() || arrivals.back() < id) {
                arrivals.push_back(id);
            } else {
                updated.push_back(id);
                std::ranges::push_heap(updated, std::greater());
            }
        }

        NodeId pop_oldest() {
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

        std::pmr::deque<NodeId> arrivals;
        std::pmr::vector<NodeId> updated;
    };

    const SearchTree& tree_;
    Ranking ranking_;
    std::pmr::map<Rank, Bucket> buckets_;
};

}  // namespace tilewise
