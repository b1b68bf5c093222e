#pragma once

#include <compare>
#include <memory>
#include <span>

#include "solver/support/system/word_buffer.h"
#include "solver/tables/pattern_space.h"
#include "solver/tables/ranking.h"

namespace tilewise {

/// All that a table depends on. Tiles are named by their home cells, so one table serves many goals.
struct PatternKey {
    Size size;
    int goal_blank;
    CellSet homes;

    auto operator<=>(const PatternKey&) const = default;
};

/// The moves that one group of tiles must make to get home, when other tiles move for free: a zero-aware
/// pattern database, after Clausecker and Reinefeld (SoCS 2019).
///
/// An entry is one bit, bit 1 of the distance. That is enough to tell a step up from a step down.
class PatternTable {
public:
    /// An empty table, for the builder or the cache to fill.
    explicit PatternTable(PatternKey key);

    const PatternKey& key() const { return key_; }
    const PatternSpace& space() const { return *space_; }
    std::span<std::uint64_t> words() { return bits_.words(); }
    std::span<const std::uint64_t> words() const { return bits_.words(); }

    /// The group's pattern on a board that gives each cell's tile by its home.
    Pattern pattern_in(Nibbles homes) const;

    /// Each order has a row of whole words, with a bit for each place. So a sideways move stays within a
    /// page, and mostly within a cache line that the search has just used.
    std::uint32_t words_per_order() const { return words_per_order_; }
    std::uint32_t entry_of(Pattern pattern, int blank) const {
        return pattern.order * words_per_order_ * 64 +
               static_cast<std::uint32_t>(space_->place_of(pattern.cells, blank));
    }
    unsigned bit(std::uint32_t entry) const { return words()[entry / 64] >> entry % 64 & 1; }

    /// 1 or -1: how a move changes a distance, of which two bits are enough, given the bit where it leads.
    static int change(unsigned distance, unsigned bit_after) {
        return 1 - 2 * static_cast<int>(((distance + 1) >> 1 ^ bit_after) & 1);
    }

    /// The same for one slide, when the distance before it is not at hand.
    int change_by(Pattern before, int from, int to) const;

    /// The whole distance, by walking downhill to the goal.
    int distance(Pattern pattern, int blank) const;

private:
    unsigned low_bits(Pattern pattern, int blank) const;

    PatternKey key_;
    std::shared_ptr<const PatternSpace> space_;
    CellSet dark_cells_ = 0;  ///< as on a chess board
    std::uint32_t words_per_order_;
    WordBuffer bits_;
};

}  // namespace tilewise
