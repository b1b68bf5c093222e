#pragma once

#include "solver/fast/beam_score.h"
#include "solver/fast/learned/network.h"

namespace tilewise::learned {

/// How many moves of the hand-tuned tile cost the gain entry is for.
inline constexpr int moves_in_gain = 4;

/// Ranks boards of an upright shape by trained weights. It is no bound and no estimate: only the difference
/// between two boards of one layer means anything.
class LearnedScore {
public:
    /// The beam tells scores apart to 1/64 of the unit.
    static constexpr int rank_shift = 7;

    LearnedScore(const Shape& shape, const Weights& weights,
                 Instructions instructions = fastest_instructions());

    /// How the score changes with each step of the blank. `last_move` is an index, or no_last_move.
    template <typename Label>
    void rate(const Label* homes, int blank, int last_move, std::span<const BeamStep> steps,
              std::int32_t* changes) {
        for (const auto& [cell, place] : network_.cells_and_places(blank))
            grid_[place] = codes_[cell * cells_ + homes[cell]];
        std::array<Network::Slide, 4> slides;
        for (std::size_t index = 0; index < steps.size(); ++index) {
            const auto [from, move] = steps[index];
            const int home = homes[from];
            slides[index] = {move, codes_[blank * cells_ + home]};
            const Axis& axis = axes_[is_vertical(move) ? 0 : 1];
            const int pairs = pairs_of(homes, home, blank, axis) - pairs_of(homes, home, from, axis);
            changes[index] = costs_[blank * cells_ + home] - costs_[from * cells_ + home] +
                             pairs * (score_unit / table_unit);
        }
        network_.rate(grid_, blank, last_move, {slides.data(), steps.size()}, changes);
    }

private:
    /// The rows, or the columns. A tile keeps its order along the line that it travels in, so only the lines
    /// across can change.
    struct Axis {
        struct Line {
            int first_cell;
            int position;  ///< of the cell, in its line
            int line;
            int entries;  ///< where the line's part of `pairs_` begins
        };
        int length;
        int step;
        std::vector<Line> at;  ///< by cell
        std::vector<int> key;  ///< by home: a pair's entry is at the other tile's key, plus an offset
    };

    template <typename Label>
    int pairs_of(const Label* homes, int home, int cell, const Axis& axis) const {
        const Axis::Line& here = axis.at[cell];
        const Axis::Line& at_home = axis.at[home];
        const std::int16_t* const entries = pairs_.data() + here.entries +
                                            way_along_axis(at_home.line - here.line) * 3 * plane_ -
                                            at_home.position;
        const int* const side = &side_of_[max_side - here.position];
        const Label* other = homes + here.first_cell;
        int sum = 0;
        for (int position = 0; position < axis.length; ++position, other += axis.step)
            sum += entries[side[position] + axis.key[*other]];
        return sum;
    }

    Axis make_axis(Size size, bool is_rows) const;

    int cells_;
    int span_;   ///< of the differences between two lines
    int plane_;  ///< the entries of `pairs_` for one side of one tile
    Network network_;
    Network::Grid grid_{};
    std::vector<std::uint8_t> codes_;  ///< by cell and home
    std::vector<std::int32_t> costs_;  ///< the same
    /// By whether the line is on the rim, the tile's way across, the side that the other tile is on, its way
    /// across, and how far its home is beyond the tile's.
    std::vector<std::int16_t> pairs_;
    std::array<int, 2 * max_side> side_of_{};
    std::array<Axis, 2> axes_;
};

}  // namespace tilewise::learned
