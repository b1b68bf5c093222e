#include "solver/reading/move_reader.h"

#include <charconv>

#include "solver/support/words.h"

namespace tilewise {

Expected<Moves> read_moves(std::string_view text, Notation notation) {
    Moves moves;
    constexpr std::string_view separators = " ,\t\r\n";
    for (std::size_t at = text.find_first_not_of(separators); at != std::string_view::npos;
         at = text.find_first_not_of(separators, at)) {
        const std::optional<Move> move = move_named(text[at], notation);
        if (!move) {
            return failure("character {}, {}, is not U, D, L or R, or a count straight after one", at + 1,
                           excerpt(text.substr(at, 1)));
        }
        std::size_t count = 1;
        const auto [end, error] = std::from_chars(text.data() + at + 1, text.data() + text.size(), count);
        if (count == 0) return failure("character {} is a count of 0", at + 2);
        if (error == std::errc::result_out_of_range || count > most_moves_read - moves.size()) {
            return failure("there are more than {} moves", with_commas(most_moves_read));
        }
        moves.insert(moves.end(), count, *move);
        at = end - text.data();
    }
    return moves;
}

Expected<Moves> read_moves(std::string_view text, Notation notation, Board board) {
    Expected<Moves> moves = read_moves(text, notation);
    for (std::size_t made = 0; moves && made < moves->size(); ++made) {
        const Move move = (*moves)[made];
        if (!board.can_slide(move)) {
            return failure("move {}, {}, is illegal: {}", with_commas(made + 1), letter_of(move, notation),
                           notation == Notation::blank ? "the blank would leave the board"
                                                       : "no tile can slide that way");
        }
        board.slide(move);
    }
    return moves;
}

}  // namespace tilewise
