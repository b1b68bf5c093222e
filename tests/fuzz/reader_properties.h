#pragma once

#include <sstream>
#include <string>

#include "solver/puzzle/goal.h"
#include "solver/reading/move_reader.h"
#include "solver/reading/read.h"

namespace tilewise {

/// What the readers must keep to on any bytes at all. Empty if they do.
inline std::string broken_reader_property(const std::string& text) {
    constexpr std::size_t longest_message = 300;
    for (const std::optional<Size> flat_size : {std::optional<Size>(), std::optional(Size{3, 2})}) {
        std::istringstream input(text);
        BoardReader reader(input, flat_size);
        std::size_t entries = 0;
        for (; const auto entry = reader.next(); ++entries) {
            if (entries > text.size() + 1) return "the reader does not advance";
            if (entry->line < 1) return "an entry has no line";
            if (entry->board && read_board(to_text(*entry->board)) != entry->board)
                return "a board does not read back";
            if (!entry->board &&
                (entry->board.error().empty() || entry->board.error().size() > longest_message))
                return "a message is not short";
        }
        if (entries == 0) return "an input gave nothing";
    }
    const auto moves = read_moves(text, Notation::tile, spiral_goal({4, 4}));
    if (moves && read_moves(to_text(*moves, Notation::blank, true), Notation::blank) != moves)
        return "moves do not read back";
    return "";
}

}  // namespace tilewise
