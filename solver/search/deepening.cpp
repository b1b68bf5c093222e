#include <algorithm>
#include <array>
#include <limits>
#include <utility>

#include "solver/search/observer.h"
#include "solver/search/strategies.h"

namespace tilewise {
namespace {

class DeepeningSearch final : public Search {
public:
    explicit DeepeningSearch(const Problem& problem)
        : problem_(problem),
          neighbours_(neighbour_table(problem.goal.size())),
          cells_(problem.start.tiles().begin(), problem.start.tiles().end()),
          start_h_(problem.heuristic ? checked_estimate(*problem.heuristic, problem.start) : 0),
          next_bound_(start_h_),
          path_(problem.memory) {}

    bool step(const Deadline& /*deadline*/) override {
        while (!path_.empty() && !descend()) retreat();
        if (path_.empty()) begin_round();
        ++counts_.examined;
        if (problem_.observer != nullptr) problem_.observer->examined(depth(), cells_);
        Visit& visit = path_.back();
        if (visit.blank == problem_.goal.blank() && (visit.h == 0 || !problem_.admissible) &&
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
        double h;
        int blank;
        Move move;  ///< from the visit before
        std::uint8_t moves_tried = 0;
    };

    int depth() const { return static_cast<int>(path_.size()) - 1; }

    /// Tells the observer of a child of the path's end. A node's id is its depth.
    void note_made(double h, Move move, bool is_cut) const {
        const auto id = static_cast<NodeId>(path_.size());
        const Node node{.parent = id == 0 ? no_node : id - 1, .depth = depth() + 1, .move = move};
        problem_.observer->made(id, node, {h, node.depth});
        if (is_cut) problem_.observer->cut(id);
    }

    void begin_round() {
        bound_ = std::exchange(next_bound_, std::numeric_limits<double>::max());
        if (problem_.admissible) prove_at_least(bound_);
        if (problem_.observer != nullptr) {
            problem_.observer->began_round(bound_);
            note_made(start_h_, Move::up, false);
        }
        path_.push_back({start_h_, problem_.start.blank(), Move::up});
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
            const double h =
                problem_.heuristic ? problem_.heuristic->estimate_after(cells_, slide, parent.h) : 0;
            const double f = depth() + 1 + h;
            const bool is_within = f <= bound_ + rounding_error;
            if (problem_.observer != nullptr) note_made(h, move, !is_within);
            if (is_within) {
                path_.push_back({h, cell, move});
                return true;
            }
            if (std::isnan(h)) throw BadEstimate(*problem_.heuristic, Board(problem_.goal.size(), cells_));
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
    double start_h_;
    double bound_ = 0;
    double next_bound_;
    std::pmr::vector<Visit> path_;
};

}  // namespace

std::unique_ptr<Search> iterative_deepening(const Problem& problem) {
    return std::make_unique<DeepeningSearch>(problem);
}

}  // namespace tilewise
