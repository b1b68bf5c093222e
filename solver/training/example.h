#pragma once

#include <array>
#include <span>
#include <vector>

#include "solver/fast/fast_beam.h"

namespace tilewise::learned {

/// Boards from one layer of a beam, of which the first led to the solution. They are close kin, and what they
/// all share cannot change their order, so only their differences are kept.
struct Example {
    static constexpr int boards = 8;

    /// One use of a layer, by the boards whose bits are set.
    template <int Inputs>
    struct Use {
        std::uint8_t zone;
        std::uint8_t bearing;
        std::uint8_t users;
        std::array<std::uint8_t, Inputs> codes;
    };
    /// How many more times each board uses a table entry than the first does.
    struct Entry {
        std::uint16_t index;
        std::array<std::int16_t, boards> uses;
    };

    std::vector<Use<window_layer.inputs>> windows;
    std::vector<Use<blank_layer.inputs>> blanks;
    std::vector<Entry> entries;
    std::array<float, boards> hand_tuned{};  ///< what the gain entry multiplies
};

/// Makes the examples for one upright shape.
class ExampleMaker {
public:
    explicit ExampleMaker(const Shape& shape);

    Example make(std::span<const BeamBoard, Example::boards> boards);

private:
    using Uses [[gnu::vector_size(Example::boards * sizeof(std::int16_t))]] = std::int16_t;
    using Boards = std::span<const BeamBoard, Example::boards>;

    template <typename Use, std::size_t Cells>
    Use use_at(int cell, const std::array<int, Cells>& inputs, const BeamBoard& board) const;
    void add_windows(Example& example, Boards boards) const;
    void count_pairs(Boards boards, bool is_rows);

    Shape shape_;
    BeamScore by_hand_;
    std::vector<std::array<int, 3>> kinds_;
    std::vector<std::array<int, window_cells.size()>> window_inputs_;
    std::vector<std::array<int, cells_near_blank.size()>> blank_inputs_;
    std::vector<std::uint8_t> codes_;                         ///< by cell and home
    std::vector<std::array<std::uint16_t, 4>> tile_entries_;  ///< the same
    std::vector<Offset> spots_;
    std::vector<std::uint8_t>
        differing_;           ///< by cell: a bit for each board that differs from the first there
    std::vector<Uses> uses_;  ///< by table entry
};

}  // namespace tilewise::learned
