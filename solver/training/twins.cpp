#include "solver/training/twins.h"

#include <numeric>
#include <span>

#include "solver/fast/learned/features.h"

namespace tilewise::learned {
namespace {

int turned_input(std::span<const Offset> cells, int input, Symmetry turn) {
    const auto on_square = [](Offset offset) {
        return ways_home.cell(offset.down + reach, offset.across + reach);
    };
    const int image = turn.image(ways_home, on_square(cells[input]));
    return static_cast<int>(std::ranges::find(cells, image, on_square) - cells.begin());
}

int turned_kind(int kind, Symmetry turn) {
    if (kind >= first_bearing) return first_bearing + turn.image(bearings, kind - first_bearing);
    return kind >= first_zone ? first_zone + turn.image(zones, kind - first_zone) : kind;
}

void pair_up(std::vector<int>& twins, const Layer& layer, std::span<const Offset> cells) {
    for (int channel = 0; channel < layer.channels; ++channel) {
        const Symmetry turn = Symmetry::numbered(channel % Symmetry::count);
        const int first = channel - channel % Symmetry::count;
        for (int input = 0; input < std::ssize(cells); ++input) {
            for (int way = 0; way < ways_home.cells(); ++way) {
                twins[layer.input_row(input, 1 + way) + channel] =
                    layer.input_row(turned_input(cells, input, turn), 1 + turn.image(ways_home, way)) + first;
            }
        }
        for (int kind = 0; kind < site_kinds; ++kind) {
            twins[layer.bias_row(kind) + channel] = layer.bias_row(turned_kind(kind, turn)) + first;
            twins[layer.output_row(kind) + channel] = layer.output_row(turned_kind(kind, turn)) + first;
        }
        if (layer.inputs == std::ssize(cells)) continue;
        for (const Move move : all_moves) {
            twins[layer.input_row(last_move_input, 1 + index_of(turn.original(move))) + channel] =
                layer.input_row(last_move_input, 1 + index_of(move)) + first;
        }
    }
}

}  // namespace

const std::vector<int>& twins() {
    static const std::vector<int> all = [] {
        std::vector<int> made(layer_weights);
        std::iota(made.begin(), made.end(), 0);
        pair_up(made, window_layer, window_cells);
        pair_up(made, blank_layer, cells_near_blank);
        return made;
    }();
    return all;
}

}  // namespace tilewise::learned
