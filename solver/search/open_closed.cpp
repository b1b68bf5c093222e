#include "solver/search/open_closed.h"

#include <array>
#include <cmath>
#include <limits>
#include <span>

#include "solver/search/open_list.h"
#include "solver/search/search_tree.h"

namespace tilewise {
namespace {

struct Rules {
    std::optional<Ranking> ranking;  ///< OPEN is kept in this order; without one, children go to `end`
    End end = End::tail;
    bool sort_children = false;
    bool takes_better_paths = false;
    int depth_limit = std::numeric_limits<int>::max();
};

class OpenClosedSearch final : public Search {
public:
    OpenClosedSearch(const Problem& problem, const Rules& rules)
        : rules_(rules), admissible_(problem.admissible), tree_(problem) {
        if (rules.ranking) {
            open_ = std::make_unique<SortedOpen>(tree_, *rules.ranking, problem.memory);
        } else {
            open_ = std::make_unique<ListOpen>(tree_, rules.end, rules.sort_children, problem.memory);
        }
        NodeId start = tree_.add_root(problem.start);
        open_->place({&start, 1});
        counts_.generated = 1;
    }

    bool step(const Deadline& /*deadline*/) override {
        const NodeId id = open_->take();
        tree_.close(id);
        ++counts_.examined;
        note_proof(tree_[id]);
        if (tree_.is_goal(id)) {
            solution_ = tree_.path_to(id);
            return false;
        }
        if (tree_[id].g < rules_.depth_limit) {
            add_children(id);
        } else if (tree_.observer() != nullptr) {
            tree_.observer()->met_depth_limit();
        }
        return counts_.examined < counts_.generated;
    }

private:
    void add_children(NodeId parent) {
        std::array<NodeId, 4> placed{};
        std::size_t count = 0;
        for (const SearchTree::Child& child : tree_.expand(parent)) {
            Node& node = tree_[child.id];
            if (!child.is_new) {
                if (!rules_.takes_better_paths || tree_[parent].g + 1 >= node.g) continue;
                tree_.adopt(parent, child);
            }
            if (child.is_new || node.closed) ++counts_.generated;
            node.closed = false;
            placed[count++] = child.id;
        }
        open_->place(std::span(placed).first(count));
    }

    /// What it proves that this node was at the front of OPEN.
    void note_proof(const Node& front) {
        if (!rules_.ranking) {
            if (rules_.end == End::tail) prove_at_least(front.g);
        } else if (rules_.takes_better_paths && admissible_) {
            // OPEN holds a node of a shortest path, whose f is at most the weight times that path's length.
            constexpr double rounding = 1e-9;
            prove_at_least(
                static_cast<int>(std::ceil(rules_.ranking->f(front) / rules_.ranking->h_weight - rounding)));
        }
    }

    Rules rules_;
    bool admissible_;
    SearchTree tree_;
    std::unique_ptr<OpenList> open_;
};

std::unique_ptr<Search> search_by(const Problem& problem, const Rules& rules) {
    return std::make_unique<OpenClosedSearch>(problem, rules);
}

}  // namespace

std::unique_ptr<Search> breadth_first(const Problem& problem) {
    return search_by(problem, {.end = End::tail});
}

std::unique_ptr<Search> depth_first(const Problem& problem) {
    return search_by(problem, {.end = End::head});
}

std::unique_ptr<Search> bounded_depth_first(const Problem& problem) {
    return search_by(problem, {.end = End::head, .depth_limit = problem.parameters.depth_limit});
}

std::unique_ptr<Search> best_first(const Problem& problem) {
    return search_by(problem, {.ranking = Ranking{}});
}

std::unique_ptr<Search> local_best_first(const Problem& problem) {
    return search_by(problem, {.end = End::tail, .sort_children = true});
}

std::unique_ptr<Search> hill_climbing(const Problem& problem) {
    return search_by(problem, {.end = End::head, .sort_children = true});
}

std::unique_ptr<Search> a_star(const Problem& problem) {
    return search_by(problem,
                     {.ranking = Ranking{.ties = problem.parameters.ties}, .takes_better_paths = true});
}

std::unique_ptr<Search> greedy(const Problem& problem) {
    return search_by(problem, {.ranking = Ranking{.g_weight = 0}});
}

std::unique_ptr<Search> weighted_a_star(const Problem& problem) {
    const Ranking ranking{.h_weight = problem.parameters.weight, .ties = problem.parameters.ties};
    return search_by(problem, {.ranking = ranking, .takes_better_paths = true});
}

}  // namespace tilewise
