#pragma once

#include <deque>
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

    void place(std::span<NodeId> children) override;
    void raise(NodeId id) override { note_queued(id, id); }
    NodeId take() override;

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

    void place(std::span<NodeId> children) override;
    NodeId take() override;

private:
    bool goes_after(const Precedence& first, const Precedence& second) const;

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

    void place(std::span<NodeId> children) override;
    NodeId take() override;

private:
    using Rank = std::pair<double, double>;

    /// New nodes arrive oldest first, so a queue orders them. Only updated ones need the heap.
    struct Bucket {
        explicit Bucket(std::pmr::memory_resource* memory) : arrivals(memory), updated(memory) {}
        bool empty() const { return arrivals.empty() && updated.empty(); }
        void push(NodeId id);
        NodeId pop_oldest();

        std::pmr::deque<NodeId> arrivals;
        std::pmr::vector<NodeId> updated;
    };

    const SearchTree& tree_;
    Ranking ranking_;
    std::pmr::map<Rank, Bucket> buckets_;
};

}  // namespace tilewise
