#include "solver/puzzle/notation.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>

#include "solver/support/words.h"

namespace tilewise {
std::optional<Move> move_named(char letter, Notation notation) {
    for (const Move move : all_moves) {
        if (letter_of(move, notation) == std::toupper(static_cast<unsigned char>(letter))) return move;
    }
    return std::nullopt;
}

std::string to_text(Size size) {
    return fmt::format("{}x{}", size.width, size.height);
}

std::string to_text(const Board& board) {
    std::string text;
    for (int cell = 0; cell < board.size().cells(); ++cell) {
        if (cell > 0) text += board.size().column(cell) == 0 ? '/' : ' ';
        text += std::to_string(board[cell]);
    }
    return text;
}

char letter_of(Move move, Notation notation) {
    switch (notation == Notation::blank ? move : opposite(move)) {
        case Move::up: return 'U';
        case Move::down: return 'D';
        case Move::left: return 'L';
        case Move::right: break;
    }
    return 'R';
}

std::string to_grid(const Board& board) {
    const std::size_t digits = std::to_string(board.size().cells() - 1).size();
    std::string text;
    for (int cell = 0; cell < board.size().cells(); ++cell) {
        if (cell > 0) text += board.size().column(cell) == 0 ? '\n' : ' ';
        text += fmt::format("{:{}}", board[cell], digits);
    }
    return text;
}

std::string to_text(std::span<const Move> moves, Notation notation, bool with_counts) {
    std::string text;
    std::size_t at = 0;
    while (at < moves.size()) {
        const std::size_t first = at;
        ++at;
        while (with_counts && at < moves.size() && moves[at] == moves[first]) ++at;
        text += letter_of(moves[first], notation);
        if (at - first > 1) text += std::to_string(at - first);
    }
    return text;
}

std::string_view tile_direction(Move move) {
    switch (opposite(move)) {
        case Move::up: return "up";
        case Move::down: return "down";
        case Move::left: return "left";
        case Move::right: break;
    }
    return "right";
}

std::string instruction(const Board& board, Move move) {
    return fmt::format("Slide {} {}", board.tile_moved_by(move), tile_direction(move));
}

Expected<Size> read_size(std::string_view text) {
    Size size;
    const char* const end = text.data() + text.size();
    const auto width = std::from_chars(text.data(), text.data() + text.size(), size.width);
    if (width.ec == std::errc() && width.ptr != end && (*width.ptr == 'x' || *width.ptr == 'X')) {
        const auto height = std::from_chars(width.ptr + 1, end, size.height);
        if (height.ec == std::errc() && height.ptr == end) return checked_size(size);
    }
    return failure("{} is not a size: write the width and the height, such as 4x3", excerpt(text));
}

Expected<MoveOrder> read_order(std::string_view text, Notation notation) {
    Moves moves;
    for (const char letter : text) {
        if (const auto move = move_named(letter, notation)) moves.push_back(*move);
    }
    if (text.size() != moves.size() || !std::ranges::is_permutation(moves, all_moves)) {
        return failure("{} is not an order: write each of U, D, L and R once", excerpt(text));
    }
    return MoveOrder{moves[0], moves[1], moves[2], moves[3]};
}

}  // namespace tilewise
