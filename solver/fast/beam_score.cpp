#include "solver/fast/beam_score.h"

#include <algorithm>
#include <cmath>

namespace tilewise {

BeamTuning BeamTuning::for_size(Size size) {
    // Found by stochastic search on seeded boards of each side; see docs/performance.md.
    // clang-format off
    static constexpr std::array<std::pair<double, BeamTuning>, 5> tuned{{
        {5, {0.33, 3.4, 0.5, 0.3, 2.4, 0.2, 0.08, 0.5}},
        {7, {0.35, 6, 0.3, 1.2, 2.2, 0.3, 0.07, 0.7}},
        {10, {0.45, 8.5, 0.35, 1.7, 2.8, 0.2, 0.35, 3}},
        {14, {0.35, 10.5, 0.55, 2.3, 4, 0.23, 0.5, 5}},
        {20, {0.46, 15, 0.5, 2.6, 3.4, 0.24, 0.8, 14}},
    }};
    // clang-format on
    const double side = std::clamp(std::sqrt(size.cells()), tuned.front().first, tuned.back().first);
    const auto above =
        std::find_if(tuned.begin() + 1, tuned.end(), [&](const auto& row) { return row.first >= side; });
    const auto below = above - 1;
    BeamTuning between{};
    for (const auto weight : BeamTuning::weights) {
        between.*weight = std::lerp(below->second.*weight, above->second.*weight,
                                    (side - below->first) / (above->first - below->first));
    }
    return between;
}

std::vector<BeamStep> onward_steps(Size size, int blank, int last_move) {
    std::vector<BeamStep> steps;
    for (const Move move : all_moves) {
        const int cell = size.neighbour(blank, move);
        if (cell != no_cell && index_of(opposite(move)) != last_move)
            steps.push_back({static_cast<std::uint16_t>(cell), move});
    }
    return steps;
}

BeamScore::BeamScore(Size size, int goal_blank, const BeamTuning& tuning)
    : size_(size),
      conflict_(static_cast<int>(std::lround(tuning.conflict * one_move))),
      costs_(static_cast<std::size_t>(size.cells()) * size.cells()),
      axes_{Axis{size.width, 1}, Axis{size.height, size.width}} {
    Axis& rows = axes_[0];
    Axis& columns = axes_[1];
    for (int cell = 0; cell < size.cells(); ++cell) {
        rows.line.push_back(size.row(cell));
        rows.first_cell.push_back(size.cell(size.row(cell), 0));
        columns.line.push_back(size.column(cell));
        columns.first_cell.push_back(size.column(cell));
    }
    for (Axis& axis : axes_) {
        axis.home_line = axis.line;
        axis.home_line[goal_blank] = -1;
    }
    const auto outwardness = [&](int line, int lines) {
        return std::pow(std::abs(2.0 * line / (lines - 1) - 1), tuning.edge_power);
    };
    for (int home = 0; home < size.cells(); ++home) {
        if (home == goal_blank) continue;
        const double near_rim =
            (outwardness(rows.line[home], size.height) + outwardness(columns.line[home], size.width)) / 2;
        const double far_from_blank = size.steps(home, goal_blank) / (size.width + size.height - 2.0);
        const double weight = one_move * (1 + tuning.edge * near_rim + tuning.far * far_from_blank);
        for (int cell = 0; cell < size.cells(); ++cell) {
            const int down = std::abs(rows.line[cell] - rows.line[home]);
            const int across = std::abs(columns.line[cell] - columns.line[home]);
            const double moves = down + across + tuning.squared * (down * down + across * across) -
                                 (cell == home ? 0 : tuning.misplaced);
            costs_[home * size.cells() + cell] = static_cast<std::int32_t>(std::lround(weight * moves));
        }
    }
}

}  // namespace tilewise
