#include "solver/training/example.h"

#include <bit>

#include "solver/fast/learned/learned_score.h"

namespace tilewise::learned {

ExampleMaker::ExampleMaker(const Shape& shape)
    : shape_(shape),
      by_hand_(shape.size, shape.goal_blank, BeamTuning::for_size(shape.size)),
      window_inputs_(shape.size.cells()),
      blank_inputs_(shape.size.cells()),
      differing_(shape.size.cells()),
      uses_(table_entries) {
    for (int cell = 0; cell < shape.size.cells(); ++cell) {
        const auto cell_at = [&](Offset offset) { return shape.cell_at(cell, offset); };
        std::ranges::transform(window_cells, window_inputs_[cell].begin(), cell_at);
        std::ranges::transform(cells_near_blank, blank_inputs_[cell].begin(), cell_at);
        kinds_.push_back(shape.kinds_of_site(cell));
        spots_.push_back({shape.size.row(cell), shape.size.column(cell)});
        for (int home = 0; home < shape.size.cells(); ++home) {
            codes_.push_back(static_cast<std::uint8_t>(shape.code(home, cell)));
            std::ranges::transform(shape.tile_entries(home, cell), tile_entries_.emplace_back().begin(),
                                   [](int entry) { return static_cast<std::uint16_t>(entry); });
        }
    }
}

template <typename Use, std::size_t Cells>
Use ExampleMaker::use_at(int cell, const std::array<int, Cells>& inputs, const BeamBoard& board) const {
    Use use{static_cast<std::uint8_t>(kinds_[cell][1]), static_cast<std::uint8_t>(kinds_[cell][2])};
    for (std::size_t input = 0; input < Cells; ++input) {
        const int at = inputs[input];
        if (at != no_cell) use.codes[input] = codes_[at * shape_.size.cells() + board.homes[at]];
    }
    return use;
}

void ExampleMaker::add_windows(Example& example, Boards boards) const {
    using Use = Example::Use<window_layer.inputs>;
    for (int cell = 0; cell < shape_.size.cells(); ++cell) {
        unsigned differing = 0;
        for (const int at : window_inputs_[cell]) differing |= at == no_cell ? 0U : differing_[at];
        if (differing == 0) continue;
        const std::size_t first = example.windows.size();
        for (int board = 0; board < Example::boards; ++board) {
            std::size_t same = first;
            if (board == 0 || (differing >> board & 1) != 0) {
                const auto use = use_at<Use>(cell, window_inputs_[cell], boards[board]);
                while (same < example.windows.size() && example.windows[same].codes != use.codes) ++same;
                if (same == example.windows.size()) example.windows.push_back(use);
            }
            example.windows[same].users |= static_cast<std::uint8_t>(1 << board);
        }
    }
}

void ExampleMaker::count_pairs(Boards boards, bool is_rows) {
    const Size size = shape_.size;
    const int lines = is_rows ? size.height : size.width;
    const int length = size.cells() / lines;
    for (int line = 0; line < lines; ++line) {
        const bool is_on_rim = line == 0 || line == lines - 1;
        const auto cell_at = [&](int position) {
            return is_rows ? size.cell(line, position) : size.cell(position, line);
        };
        unsigned differing = 0;
        for (int position = 0; position < length; ++position) differing |= differing_[cell_at(position)];
        for (int board = 0; board < Example::boards && differing != 0; ++board) {
            if (board > 0 && (differing >> board & 1) == 0) continue;
            // The first board's pairs count against each board whose line is not the same.
            Uses change{};
            for (int other = 1; other < Example::boards; ++other)
                change[other] =
                    static_cast<std::int16_t>(board == 0 ? -static_cast<int>(differing >> other & 1)
                                                         : static_cast<int>(other == board));
            std::array<Offset, max_side> ways;
            int tiles = 0;
            for (int position = 0; position < length; ++position) {
                const int home = boards[board].homes[cell_at(position)];
                if (home == shape_.goal_blank) continue;
                const Offset spot = spots_[home];
                ways[tiles++] =
                    is_rows ? Offset{spot.down - line, spot.across} : Offset{spot.across - line, spot.down};
            }
            for (int second = 1; second < tiles; ++second) {
                for (int first = 0; first < second; ++first)
                    uses_[pair_entry(is_on_rim, ways[first].down, ways[second].down,
                                     ways[second].across - ways[first].across)] += change;
            }
        }
    }
}

Example ExampleMaker::make(Boards boards) {
    const int cells = shape_.size.cells();
    Example example;
    std::ranges::fill(differing_, 0);
    std::ranges::fill(uses_, Uses{});
    for (int board = 0; board < Example::boards; ++board) {
        const auto count_tile = [&](int home, int cell, int times) {
            if (home == shape_.goal_blank) return;
            for (const int entry : tile_entries_[cell * cells + home])
                uses_[entry][board] = static_cast<std::int16_t>(uses_[entry][board] + times);
            example.hand_tuned[board] +=
                static_cast<float>(times * by_hand_.cost(home, cell)) / (moves_in_gain * BeamScore::one_move);
        };
        const std::vector<Tile>& homes = boards[board].homes;
        for (int cell = 0; cell < cells; ++cell) {
            if (homes[cell] == boards[0].homes[cell]) continue;
            differing_[cell] |= static_cast<std::uint8_t>(1 << board);
            count_tile(homes[cell], cell, 1);
            count_tile(boards[0].homes[cell], cell, -1);
        }
        const auto blank = static_cast<int>(std::ranges::find(homes, shape_.goal_blank) - homes.begin());
        auto use = use_at<Example::Use<blank_layer.inputs>>(blank, blank_inputs_[blank], boards[board]);
        use.codes[last_move_input] = static_cast<std::uint8_t>(1 + index_of(boards[board].last_move));
        use.users = static_cast<std::uint8_t>(1 << board);
        example.blanks.push_back(use);
    }
    example.windows.reserve(4 * window_cells.size() * Example::boards);
    add_windows(example, boards);
    count_pairs(boards, true);
    count_pairs(boards, false);
    example.entries.reserve(table_entries / 4);
    for (int entry = 0; entry < table_entries; ++entry) {
        if (std::bit_cast<std::array<std::uint64_t, 2>>(uses_[entry]) == std::array<std::uint64_t, 2>{})
            continue;
        example.entries.push_back(
            {static_cast<std::uint16_t>(entry), std::bit_cast<decltype(Example::Entry::uses)>(uses_[entry])});
    }
    return example;
}

}  // namespace tilewise::learned
