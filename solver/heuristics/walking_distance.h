#pragma once

#include <memory>
#include <unordered_map>

#include "solver/heuristics/heuristic.h"

namespace tilewise {

/// Ken'ichiro Takahashi's heuristic: the vertical moves that bring every tile to its row if tiles may pass
/// freely within a row, plus the same for columns.
class WalkingDistance final : public Heuristic {
public:
    static constexpr int longest_side = 4;
    static bool fits(Size size) { return size.width <= longest_side && size.height <= longest_side; }

    explicit WalkingDistance(const Board& goal);

    double estimate(Cells cells) const override;
    Working explain(const Board& board) const override;

    /// How many tiles in each line belong in each line, three bits a count.
    using Census = std::uint64_t;
    using Walks = std::unordered_map<Census, int>;

private:
    struct Axis {
        Axis(const Board& goal, bool by_rows);
        Census census(Cells cells) const;

        int lines;
        std::vector<int> line_of_cell;
        std::vector<int> line_of_tile;
        std::shared_ptr<const Walks> walks;
    };

    Axis rows_;
    Axis columns_;
};

}  // namespace tilewise
