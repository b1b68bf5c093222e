#pragma once

#include <array>
#include <memory>
#include <optional>

#include "solver/heuristics/formula.h"
#include "solver/heuristics/heuristic.h"

namespace tilewise {

/// Works a formula out.
class FormulaHeuristic final : public Heuristic {
public:
    /// `measures` are the heuristics that the formula names, in its order.
    FormulaHeuristic(Formula formula, const Board& goal,
                     std::vector<std::shared_ptr<const Heuristic>> measures);

    double estimate(Cells cells) const override;
    bool counts_moves() const override { return false; }
    Working explain(const Board& board) const override;

    /// Where and why it has no value for a board, if it has none.
    std::optional<Formula::Fault> fault_on(const Board& board) const;

private:
    /// Of each term. No term is shorter than a character.
    using Values = std::array<double, longest_formula>;

    /// Fills in the values as far as the first term that has none, and gives that, or Formula::none.
    int work_out(Cells cells, Values& values) const;
    int work_out_tile(int sum, Tile tile, int cell, Values& values) const;
    double of_tile(Formula::Operation operation, Tile tile, int cell) const;
    std::string with_values(const Values& values) const;

    Formula formula_;
    Size size_;
    std::vector<int> homes_;
    std::vector<std::shared_ptr<const Heuristic>> measures_;
    std::vector<int> board_terms_;
    std::vector<std::vector<int>> tile_terms_;  ///< by the term of their sum
};

}  // namespace tilewise
