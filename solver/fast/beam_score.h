#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "solver/puzzle/board.h"

namespace tilewise {

/// The weights of the fast beam's score, in moves. The score is no bound; it only has to rank boards well.
struct BeamTuning {
    double squared;    ///< for each tile's squared straight-line distance: far tiles matter most
    double conflict;   ///< for each pair of tiles in the wrong order in their home row or column
    double misplaced;  ///< taken off for each tile away from home, so that none is settled too early
    double edge;       ///< extra weight for tiles whose home is near the rim, where there is least room
    double edge_power;
    double far;     ///< extra weight for tiles whose home is far from the goal's blank
    double spread;  ///< how much less a board is held to the best overall than to the best with its blank
    double bonus;   ///< for the best board with each blank cell

    static constexpr std::array weights{&BeamTuning::squared, &BeamTuning::conflict,   &BeamTuning::misplaced,
                                        &BeamTuning::edge,    &BeamTuning::edge_power, &BeamTuning::far,
                                        &BeamTuning::spread,  &BeamTuning::bonus};

    static BeamTuning for_size(Size size);
};

/// The cell that the blank goes to, and how.
struct BeamStep {
    std::uint16_t cell;
    Move move;
};

/// Those that do not undo the last move, which is an index of all_moves, or any other number for none.
std::vector<BeamStep> onward_steps(Size size, int blank, int last_move);

/// Scores boards that name each tile by its home cell, as whole numbers.
class BeamScore {
public:
    static constexpr int one_move = 16;
    static constexpr int rank_shift = 0;

    BeamScore(Size size, int goal_blank, const BeamTuning& tuning);

    /// A tile's own part of the score, which is 0 only at its home.
    int cost(int home, int cell) const { return costs_[home * size_.cells() + cell]; }

    /// How the score changes with each step of the blank.
    template <typename Label>
    void rate(const Label* homes, int blank, int /*last_move*/, std::span<const BeamStep> steps,
              std::int32_t* changes) const {
        for (const auto [from, move] : steps) *changes++ = change(homes, from, blank, is_vertical(move));
    }

private:
    /// The rows, or the columns.
    struct Axis {
        int length;
        int step;  ///< between the cells of a line
        std::vector<int> line;
        std::vector<int> home_line;  ///< as `line`, but none for the blank
        std::vector<int> first_cell;
    };

    /// How the score changes when the tile at `from` slides into the blank at `to`.
    template <typename Label>
    int change(const Label* homes, int from, int to, bool vertical) const {
        const int home = homes[from];
        // A tile keeps its order along the line that it travels in, so only the lines across can change.
        const Axis& axis = axes_[vertical ? 0 : 1];
        const int home_line = axis.home_line[home];
        const int sign = (home_line == axis.line[to]) - (home_line == axis.line[from]);
        const int moved = cost(home, to) - cost(home, from);
        return sign == 0 ? moved
                         : moved + sign * conflict_ * conflicts_of(homes, home, sign > 0 ? to : from, axis);
    }

    /// The tiles that a tile at this cell would be out of order with, if this is its home line.
    template <typename Label>
    int conflicts_of(const Label* homes, int home, int cell, const Axis& axis) const {
        const int line = axis.line[cell];
        if (axis.home_line[home] != line) return 0;
        int count = 0;
        for (int left = axis.length, other = axis.first_cell[cell]; left > 0; --left, other += axis.step) {
            count += static_cast<int>(axis.home_line[homes[other]] == line) &
                     static_cast<int>((other < cell) != (homes[other] < home));
        }
        return count;
    }

    Size size_;
    int conflict_;
    std::vector<std::int32_t> costs_;
    std::array<Axis, 2> axes_;
};

}  // namespace tilewise
