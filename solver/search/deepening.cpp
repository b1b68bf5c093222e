#include "solver/search/deepening.h"

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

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

    void begin_round() {
        bound_ = std::exchange(next_bound_, std::numeric_limits<int>::max());
        if (problem_.admissible) prove_at_least(bound_);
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
