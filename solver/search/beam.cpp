#include <algorithm>

#include "solver/search/search_tree.h"
#include "solver/search/strategies.h"

namespace tilewise {
namespace {

class BeamSearch final : public Search {
public:
    explicit BeamSearch(const Problem& problem)
        : width_(problem.parameters.beam_width),
          tree_(problem),
          layer_(problem.memory),
          next_layer_(problem.memory) {
        layer_.push_back(tree_.add_root(problem.start));
        tree_.note_queued(layer_.back(), 0, {});
        counts_.generated = 1;
    }

    bool step(const Deadline& /*deadline*/) override {
        const NodeId id = layer_[examined_in_layer_];
        ++examined_in_layer_;
        tree_.close(id);
        ++counts_.examined;
        if (!has_cut_) prove_at_least(tree_[id].depth);
        if (tree_.is_goal(id)) {
            solution_ = tree_.path_to(id);
            return false;
        }
        for (const SearchTree::Child& child : tree_.expand(id)) {
            // A board cut from an earlier layer was never examined, so it gets another chance.
            if (!child.is_new && !tree_[child.id].dropped) continue;
            if (!child.is_new) tree_.adopt(child);
            tree_[child.id].dropped = false;
            tree_.note_queued(child.id, tree_[child.id].depth % 2,
                              {.rank = tree_.values(child.id).h, .age = std::ssize(next_layer_)});
            next_layer_.push_back(child.id);
            ++counts_.generated;
        }
        if (examined_in_layer_ == layer_.size()) begin_layer();
        return !layer_.empty();
    }

private:
    void begin_layer() {
        layer_.swap(next_layer_);
        next_layer_.clear();
        examined_in_layer_ = 0;
        std::ranges::stable_sort(layer_, {}, [&](NodeId id) { return tree_.values(id).h; });
        while (layer_.size() > width_) {
            tree_.drop(layer_.back());
            layer_.pop_back();
            has_cut_ = true;
        }
    }

    std::size_t width_;
    SearchTree tree_;
    std::pmr::vector<NodeId> layer_;
    std::pmr::vector<NodeId> next_layer_;
    std::size_t examined_in_layer_ = 0;
    bool has_cut_ = false;
};

}  // namespace

std::unique_ptr<Search> beam_search(const Problem& problem) {
    return std::make_unique<BeamSearch>(problem);
}

}  // namespace tilewise
