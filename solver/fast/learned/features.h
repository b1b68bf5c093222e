#pragma once

#include <algorithm>
#include <array>

#include "solver/puzzle/symmetry.h"

/// What the learned score sees of a board, and where the weight for each thing lies. The score and its
/// trainer both go by this, so a change here needs new weights. docs/performance.md describes the model.
namespace tilewise::learned {

/// A tile's way home is told apart up to this many squares along each axis.
inline constexpr int reach = 3;
inline constexpr Size ways_home{2 * reach + 1, 2 * reach + 1};

/// A cell's code is its tile's way home, or this for the blank and for what is off the board.
inline constexpr int no_tile = 0;
inline constexpr int codes = 1 + ways_home.cells();

/// Where a cell lies: by how near it is to each edge, and by where the goal's blank is from it.
inline constexpr Size zones{7, 7};
inline constexpr Size bearings{5, 5};
inline constexpr int first_zone = 1;
inline constexpr int first_bearing = first_zone + zones.cells();
inline constexpr int site_kinds = first_bearing + bearings.cells();

struct Offset {
    int down;
    int across;
};

/// One layer of rectified sums. Each channel adds a weight for each input's code to the biases of its site.
/// Its weights are rows of `channels` numbers, and these functions say where each row begins.
struct Layer {
    int inputs;
    int channels;
    int first;

    constexpr int input_row(int input, int code) const { return first + (input * codes + code) * channels; }
    constexpr int bias_row(int site_kind) const { return input_row(inputs, site_kind); }
    constexpr int output_row(int site_kind) const { return bias_row(site_kinds + site_kind); }
    constexpr int end() const { return output_row(site_kinds); }
};

/// The first layer looks at the 3×3 window round every cell.
inline constexpr std::array<Offset, 9> window_cells{
    {{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 0}, {0, 1}, {1, -1}, {1, 0}, {1, 1}}};
inline constexpr Layer window_layer{window_cells.size(), 64, 0};

/// The second looks at the cells within two steps of the blank, and at the last move.
inline constexpr std::array<Offset, 12> cells_near_blank{
    {{-2, 0}, {-1, -1}, {-1, 0}, {-1, 1}, {0, -2}, {0, -1}, {0, 1}, {0, 2}, {1, -1}, {1, 0}, {1, 1}, {2, 0}}};
inline constexpr int last_move_input = cells_near_blank.size();
inline constexpr Layer blank_layer{last_move_input + 1, 32, window_layer.end()};

inline constexpr int layer_weights = blank_layer.end();

/// The rest of the score is a sum of table entries. The first multiplies the hand-tuned cost of the tiles.
inline constexpr int gain_entry = 0;
inline constexpr int longest_way = 9;
inline constexpr int first_way_entry = gain_entry + 1;
inline constexpr int first_line_entry = first_way_entry + (longest_way + 1) * (longest_way + 1);
inline constexpr int first_home_entry = first_line_entry + zones.cells();
inline constexpr int first_pair_entry = first_home_entry + zones.cells() * (longest_way + 1);
inline constexpr int table_entries = first_pair_entry + 2 * ways_home.cells() * ways_home.width;

constexpr int way_along_axis(int squares) {
    return std::clamp(squares, -reach, reach) + reach;
}

/// The entry for two tiles in one row or column: how far each is from its home line, and how far beyond the
/// first one's home the second one's lies along the line. Linear conflicts are among these.
constexpr int pair_entry(bool is_on_rim, int first_across, int second_across, int along) {
    const int both = ways_home.cell(way_along_axis(first_across), way_along_axis(second_across));
    return first_pair_entry + ((is_on_rim ? ways_home.cells() : 0) + both) * ways_home.width +
           way_along_axis(along);
}

/// A size, and the cell of its goal's blank. Boards name each tile by its home, so no more of a goal matters.
struct Shape {
    Size size;
    int goal_blank = 0;

    /// The way to turn it that weights are trained for: no higher than wide, with the goal's blank towards
    /// the bottom right.
    Symmetry upright() const;
    Shape image(Symmetry symmetry) const { return {symmetry.image(size), symmetry.image(size, goal_blank)}; }

    /// No cell where that is off the board.
    int cell_at(int cell, Offset offset) const;
    int code(int home, int cell) const;

    /// The kinds of site whose rows add up to a cell's biases, and to its output weights.
    std::array<int, 3> kinds_of_site(int cell) const;
    std::array<int, 4> tile_entries(int home, int cell) const;
};

}  // namespace tilewise::learned
