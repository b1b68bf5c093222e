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
    NodeId take() override;

private:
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

    double f(const Node& node) const { return g_weight * node.g + h_weight * node.h; }
};

/// OPEN kept in order, as one queue for each rank. Placing a node again after its g fell moves it up.
class SortedOpen final : public OpenList {
public:
    SortedOpen(const SearchTree& tree, Ranking ranking, std::pmr::memory_resource* memory)
        : tree_(tree), ranking_(ranking), buckets_(memory) {}

    void place(std::span<NodeId> children) override;
    NodeId take() override;

private:
    using Rank = std::pair<double, int>;

    /// New nodes arrive oldest first, so a queue orders them. Only updated ones need the heap.
    struct Bucket {
        explicit Bucket(std::pmr::memory_resource* memory) : arrivals(memory), updated(memory) {}
        bool empty() const { return arrivals.empty() && updated.empty(); }
        void push(NodeId id);
        NodeId pop_oldest();

        std::pmr::deque<NodeId> arrivals;
        std::pmr::vector<NodeId> updated;
    };

    Rank rank_of(NodeId id) const;

    const SearchTree& tree_;
    Ranking ranking_;
    std::pmr::map<Rank, Bucket> buckets_;
};

}  // namespace tilewise
