#include "solver/search/open_closed.h"

#include <algorithm>
#include <array>
#include <limits>
#include <span>

#include "solver/search/open_list.h"
#include "solver/search/procedure.h"
#include "solver/search/search_tree.h"

namespace tilewise {
namespace {

struct Rules {
    std::optional<Ranking> ranking;  ///< OPEN is kept in this order; without one, children go to `end`
    End end = End::tail;
    bool sort_children = false;
    int depth_limit = std::numeric_limits<int>::max();
    Repeats repeats = Repeats::drop;
    GoalTest goal_test = GoalTest::examined;
    Cost cost = Cost::moves;
};

std::unique_ptr<OpenList> open_list_for(const SearchTree& tree, const Rules& rules,
                                        std::pmr::memory_resource* memory) {
    if (!rules.ranking) return std::make_unique<ListOpen>(tree, rules.end, rules.sort_children, memory);
    if (BucketOpen::suits(tree, *rules.ranking))
        return std::make_unique<BucketOpen>(tree, *rules.ranking, memory);
    return std::make_unique<HeapOpen>(tree, *rules.ranking, memory);
}

/// Whether the rank at the front of OPEN is never more than the weight of h times the shortest length.
bool front_bounds_length(const Problem& problem, const Rules& rules) {
    if (rules.cost != Cost::moves) return false;
    if (!rules.ranking) return rules.end == End::tail;
    if (!problem.admissible || rules.ranking->g_weight == 0) return false;
    // Otherwise OPEN may lose its node of a shortest path.
    if (rules.repeats == Repeats::drop) return !problem.heuristic;
    return !skips_closed(rules.repeats) || rules.ranking->h_weight == 1;
}

class OpenClosedSearch final : public Search {
public:
    OpenClosedSearch(const Problem& problem, const Rules& rules)
        : rules_(rules),
          is_proof_(front_bounds_length(problem, rules)),
          keeps_undoing_(keeps_undoing(rules.repeats)),
          tree_(problem, rules.cost),
          open_(open_list_for(tree_, rules, problem.memory)) {
        NodeId start = tree_.add_root(problem.start);
        open_->place({&start, 1});
        counts_.generated = loop_.max_open = 1;
    }

    bool step(const Deadline& /*deadline*/) override {
        const NodeId id = take();
        if (id == no_node) return false;
        tree_.close(id);
        ++counts_.examined;
        if (is_proof_) note_proof(id);
        if (tree_.is_goal(id)) {
            solution_ = tree_.path_to(id);
        } else if (tree_[id].depth < rules_.depth_limit) {
            add_children(id);
        } else if (tree_.observer() != nullptr) {
            tree_.observer()->met_depth_limit();
        }
        return !solution_ && waiting() > 0;
    }

    std::optional<LoopCounts> loop_counts() const override { return loop_; }

private:
    std::uint64_t waiting() const { return counts_.generated - loop_.taken; }

    /// The next node that is not skipped, if there is one.
    NodeId take() {
        while (waiting() > 0) {
            const NodeId id = open_->take();
            ++loop_.taken;
            if (!skips_closed(rules_.repeats) || tree_.claim_board(id)) return id;
            tree_.drop(id);
        }
        return no_node;
    }

    void add_children(NodeId parent) {
        ++loop_.expanded;
        std::array<NodeId, 4> entering{};
        std::size_t count = 0;
        for (const Move move : tree_.begin_children(parent, keeps_undoing_)) {
            ++loop_.children;
            if (tree_.undoes(move) && !keeps_undoing_) continue;
            const SearchTree::Child child = tree_.meet(move);
            const NodeId id = child.is_new ? child.id : treat_repeat(child);
            if (id == no_node) continue;
            entering[count++] = id;
            note_depth(id);
            if (rules_.goal_test == GoalTest::generated && tree_.is_goal(id)) {
                solution_ = tree_.path_to(id);
                if (tree_.observer() != nullptr) tree_.observer()->generated_goal(id);
                break;
            }
        }
        open_->place(std::span(entering).first(count));
        counts_.generated += count;
        loop_.max_open = std::max(loop_.max_open, waiting());
    }

    /// Gives the node that enters OPEN for a board that was met before, if any does.
    NodeId treat_repeat(const SearchTree::Child& child) {
        switch (rules_.repeats) {
            case Repeats::drop: return no_node;
            case Repeats::update:
                return tree_.g_after(child.move) < tree_.values(child.id).g ? take_better_path(child)
                                                                            : no_node;
            case Repeats::closed: return tree_[child.id].closed ? no_node : tree_.copy(child);
            case Repeats::late:
            case Repeats::parent:
            case Repeats::none: break;
        }
        return tree_.copy(child);
    }

    NodeId take_better_path(const SearchTree::Child& child) {
        if (tree_[child.id].closed) return tree_.replace(child);
        tree_.adopt(child);
        note_depth(child.id);
        open_->raise(child.id);
        return no_node;
    }

    void note_depth(NodeId id) { loop_.max_depth = std::max(loop_.max_depth, tree_[id].depth); }

    void note_proof(NodeId front) {
        if (rules_.ranking) {
            prove_at_least(rules_.ranking->f(tree_.values(front)) / rules_.ranking->h_weight);
        } else {
            prove_at_least(tree_[front].depth);
        }
    }

    Rules rules_;
    bool is_proof_;
    bool keeps_undoing_;
    SearchTree tree_;
    std::unique_ptr<OpenList> open_;
    LoopCounts loop_;
};

std::unique_ptr<Search> search_by(const Problem& problem, const Rules& rules) {
    return std::make_unique<OpenClosedSearch>(problem, rules);
}

std::unique_ptr<Search> search_by_conventions(const Problem& problem, Rules rules,
                                              const Procedure& procedure) {
    const Parameters& chosen = problem.parameters;
    if (rules.ranking) rules.ranking->ties = chosen.ties;
    rules.repeats = chosen.repeats.value_or(procedure.repeats);
    rules.goal_test = chosen.goal_test;
    rules.cost = chosen.cost;
    return search_by(problem, rules);
}

}  // namespace

std::unique_ptr<Search> breadth_first(const Problem& problem) {
    return search_by_conventions(problem, {.end = End::tail}, procedure::queue);
}

std::unique_ptr<Search> depth_first(const Problem& problem) {
    return search_by_conventions(problem, {.end = End::head}, procedure::stack);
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

std::unique_ptr<Search> uniform_cost(const Problem& problem) {
    return search_by_conventions(problem, {.ranking = Ranking{}}, procedure::uniform_cost);
}

std::unique_ptr<Search> a_star(const Problem& problem) {
    return search_by_conventions(problem, {.ranking = Ranking{}}, procedure::a_star);
}

std::unique_ptr<Search> greedy(const Problem& problem) {
    return search_by_conventions(problem, {.ranking = Ranking{.g_weight = 0}}, procedure::greedy);
}

std::unique_ptr<Search> weighted_a_star(const Problem& problem) {
    const Ranking ranking{.h_weight = problem.parameters.weight};
    return search_by_conventions(problem, {.ranking = ranking}, procedure::weighted);
}

}  // namespace tilewise
