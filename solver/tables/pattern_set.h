#pragma once

#include <array>
#include <memory>
#include <optional>
#include <vector>

#include "solver/puzzle/board.h"
#include "solver/tables/pattern_table.h"
#include "solver/tables/table_request.h"

namespace tilewise {

/// Tables whose groups share out the tiles of one goal, so that their distances can be added.
///
/// The tables see the board turned so that it is no wider than high, with the goal's blank towards the top
/// left. That way all goals of a shape need only a few sets.
class PatternSet {
public:
    static constexpr int most_groups = 3;
    using CellMap = std::array<std::uint8_t, most_pattern_cells>;

    static bool fits(Size size) { return size.cells() <= most_pattern_cells; }
    static std::vector<PatternKey> keys_for(const Board& goal, TableSize size);

    /// Nothing if the request was stopped or may not wait. A request for large tables that may not wait makes
    /// do with the small.
    static std::optional<PatternSet> obtain(const Board& goal, const TableRequest& request);

    const std::vector<std::shared_ptr<const PatternTable>>& tables() const { return tables_; }

    /// All that follows is of the turned board.
    Size size() const { return tables_[0]->key().size; }
    int turned(int cell) const { return turn_[cell]; }
    int home_of(Tile tile) const { return home_of_tile_[tile]; }
    int group_of_home(int home) const { return group_of_home_[home]; }
    Nibbles homes_in(Cells cells) const;

    /// A reflection that leaves the goal's blank in place, if there is one. The reflected board is just as
    /// far from the goal, and gives the same tables a second opinion.
    const std::optional<CellMap>& mirror() const { return mirror_; }

private:
    PatternSet(const Board& goal, std::vector<std::shared_ptr<const PatternTable>> tables);

    std::vector<std::shared_ptr<const PatternTable>> tables_;
    CellMap turn_{};
    CellMap home_of_tile_{};
    CellMap group_of_home_{};
    std::optional<CellMap> mirror_;
};

}  // namespace tilewise
