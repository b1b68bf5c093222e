#include <algorithm>
#include <array>
#include <cassert>
#include <span>

#include "solver/search/open_list.h"
#include "solver/search/strategies.h"

namespace tilewise {
namespace {

/// The problem's conventions, with the order in which its procedure keeps OPEN.
struct Rules : Parameters {
    explicit Rules(const Problem& problem) : Parameters(problem.parameters) {
        const Procedure& procedure = *problem.procedure;
        end = procedure.places_at_head ? End::head : End::tail;
        sort_children = procedure.score == Procedure::Score::sum;
        if (procedure.is_sorted) {
            ranking = {.g_weight = procedure.score == Procedure::Score::estimate ? 0.0 : 1.0,
                       .h_weight = procedure.score == Procedure::Score::weighted_sum ? weight : 1,
                       .ties = ties};
        }
    }

    std::optional<Ranking> ranking;  ///< OPEN is kept in this order; without one, children go to `end`
    End end;
    bool sort_children;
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
    return !skips_closed(*rules.repeats) || rules.ranking->h_weight == 1;
}

class OpenClosedSearch final : public Search {
public:
    explicit OpenClosedSearch(const Problem& problem)
        : rules_(problem),
          is_proof_(front_bounds_length(problem, rules_)),
          keeps_undoing_(keeps_undoing(*rules_.repeats)),
          tree_(problem, rules_.cost),
          open_(open_list_for(tree_, rules_, problem.memory)) {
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
            if (!skips_closed(*rules_.repeats) || tree_.claim_board(id)) return id;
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
        switch (*rules_.repeats) {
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

}  // namespace

std::unique_ptr<Search> open_and_closed(const Problem& problem) {
    assert(problem.procedure != nullptr && problem.parameters.repeats);
    return std::make_unique<OpenClosedSearch>(problem);
}

}  // namespace tilewise
