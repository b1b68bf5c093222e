#include "solver/search/deepening.h"

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

#include "solver/search/observer.h"

namespace tilewise {
namespace {

class DeepeningSearch final : public Search {
public:
    explicit DeepeningSearch(const Problem& problem)
        : problem_(problem),
          neighbours_(neighbour_table(problem.goal.size())),
          cells_(problem.start.tiles().begin(), problem.start.tiles().end()),
          start_h_(problem.heuristic ? problem.heuristic->estimate(cells_) : 0),
          next_bound_(start_h_),
          path_(problem.memory) {}

    bool step(const Deadline& /*deadline*/) override {
        while (!path_.empty() && !descend()) retreat();
        if (path_.empty()) begin_round();
        ++counts_.examined;
        if (problem_.observer != nullptr) problem_.observer->examined(depth());
        Visit& visit = path_.back();
        if (visit.h == 0 && visit.blank == problem_.goal.blank() &&
            std::ranges::equal(cells_, problem_.goal.tiles())) {
            solution_ = path_moves();
            return false;
        }
        // With no heuristic, nothing can be learnt from making children past the bound.
        if (!problem_.heuristic && depth() == bound_) {
            visit.moves_tried = all_moves.size();
            next_bound_ = bound_ + 1;
            if (problem_.observer != nullptr) problem_.observer->met_depth_limit();
        }
        return true;
    }

private:
    struct Visit {
        int blank;
        int h;
        Move move;  ///< from the visit before
        std::uint8_t moves_tried = 0;
    };

    int depth() const { return static_cast<int>(path_.size()) - 1; }

    /// Tells the observer of a child of the path's end. A node's id is its depth.
    void note_made(int h, Move move, bool is_cut) const {
        const auto id = static_cast<NodeId>(path_.size());
        problem_.observer->made(id, Node{.parent = id == 0 ? no_node : id - 1,
                                         .g = depth() + 1,
                                         .h = static_cast<std::uint16_t>(h),
                                         .move = move});
        if (is_cut) problem_.observer->cut(id);
    }

    void begin_round() {
        bound_ = std::exchange(next_bound_, std::numeric_limits<int>::max());
        if (problem_.admissible) prove_at_least(bound_);
        if (problem_.observer != nullptr) {
            problem_.observer->began_round(bound_);
            note_made(start_h_, Move::up, false);
        }
        path_.push_back({problem_.start.blank(), start_h_, Move::up});
        ++counts_.generated;
    }

    /// Goes to the next child of the path's end that is within the bound, if one is left.
    bool descend() {
        Visit& parent = path_.back();
        while (parent.moves_tried < all_moves.size()) {
            const Move move = problem_.parameters.order[parent.moves_tried++];
            const int cell = neighbours_[parent.blank][index_of(move)];
            if (cell == no_cell || (depth() > 0 && move == opposite(parent.move))) continue;
            ++counts_.generated;
            const Slide slide{cells_[cell], cell, parent.blank};
            std::swap(cells_[slide.from], cells_[slide.to]);
            const int h =
                problem_.heuristic ? problem_.heuristic->estimate_after(cells_, slide, parent.h) : 0;
            const int f = depth() + 1 + h;
            if (problem_.observer != nullptr) note_made(h, move, f > bound_);
            if (f <= bound_) {
                path_.push_back({cell, h, move});
                return true;
            }
            next_bound_ = std::min(next_bound_, f);
            std::swap(cells_[slide.from], cells_[slide.to]);
        }
        return false;
    }

    void retreat() {
        const int blank = path_.back().blank;
        path_.pop_back();
        if (!path_.empty()) std::swap(cells_[blank], cells_[path_.back().blank]);
    }

    Moves path_moves() const {
        Moves moves;
        for (std::size_t i = 1; i < path_.size(); ++i) moves.push_back(path_[i].move);
        return moves;
    }

    Problem problem_;
    std::vector<std::array<int, 4>> neighbours_;
    std::vector<Tile> cells_;
    int start_h_;
    int bound_ = 0;
    int next_bound_;
    std::pmr::vector<Visit> path_;
};

}  // namespace

std::unique_ptr<Search> iterative_deepening(const Problem& problem) {
    return std::make_unique<DeepeningSearch>(problem);
}

}  // namespace tilewise
