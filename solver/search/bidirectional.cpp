#include <array>
#include <deque>

#include "solver/search/search_tree.h"
#include "solver/search/strategies.h"

namespace tilewise {
namespace {

class BidirectionalSearch final : public Search {
public:
    explicit BidirectionalSearch(const Problem& problem)
        : tree_(problem), frontiers_{Frontier(problem.memory), Frontier(problem.memory)} {
        enqueue(tree_.add_root(problem.start));
        if (problem.start != problem.goal) enqueue(tree_.add_root(problem.goal, true));
    }

    bool step(const Deadline& /*deadline*/) override {
        ++counts_.examined;
        if (counts_.generated == 1) {
            tree_.close(frontiers_[0].front());
            solution_.emplace();
            return false;
        }
        if (left_in_layer_ == 0) begin_layer();
        Frontier& frontier = frontiers_[backward_];
        const NodeId id = frontier.front();
        frontier.pop_front();
        --left_in_layer_;
        tree_.close(id);
        for (const SearchTree::Child& child : tree_.expand(id)) {
            if (child.is_new) {
                enqueue(child.id);
            } else if (tree_[child.id].from_goal != backward_) {
                join(id, child);
                return false;
            }
        }
        return !frontier.empty();
    }

private:
    using Frontier = std::pmr::deque<NodeId>;

    void enqueue(NodeId id) {
        const int side = tree_[id].from_goal ? 1 : 0;
        frontiers_[side].push_back(id);
        tree_.note_queued(id, side, {.age = id});
        ++counts_.generated;
    }

    void begin_layer() {
        backward_ = frontiers_[1].size() < frontiers_[0].size();
        left_in_layer_ = frontiers_[backward_].size();
        // Both sides are whole to these depths and have not met, so the first meeting is a shortest one.
        prove_at_least(tree_[frontiers_[0].front()].depth + tree_[frontiers_[1].front()].depth + 1);
    }

    void join(NodeId near, const SearchTree::Child& far) {
        if (tree_.observer() != nullptr) tree_.observer()->joined(far.id);
        Moves path = tree_.path_to(near);
        path.push_back(far.move);
        for (const Move move : reversed(tree_.path_to(far.id))) path.push_back(move);
        solution_ = backward_ ? reversed(path) : path;
    }

    SearchTree tree_;
    std::array<Frontier, 2> frontiers_;  ///< from the start, and from the goal
    bool backward_ = false;
    std::size_t left_in_layer_ = 0;
};

}  // namespace

std::unique_ptr<Search> bidirectional(const Problem& problem) {
    return std::make_unique<BidirectionalSearch>(problem);
}

}  // namespace tilewise
